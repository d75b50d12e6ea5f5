import Support

/// Excel 2003's XML spreadsheet, which banks hand out under the name `.xls`.
enum ExcelXML: TextFormat {
    static let name = "Excel XML"

    static func recognises(opening: String) -> Bool {
        opening.hasPrefix("<") && opening.contains("WORKBOOK")
            && opening.contains("OFFICE:SPREADSHEET") && !opening.contains("<HTML")
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        var sheets: [Sheet] = []
        try XMLElementReader.read(
            file.bytes, wanted: ["Row"], inline: ["Font": "", "B": "", "I": ""]
        ) { row in
            if !sheets.isEmpty { try sheets[sheets.count - 1].append(values(in: row)) }
        } enter: { element in
            if element.name == "Worksheet" {
                sheets.append(Sheet(name: element.attribute("Name") ?? "", after: sheets.last))
            }
        }
        return try SheetStatement.cells(of: sheets, format: name, in: context, log: log)
    }

    private static func values(in row: Element) -> [Sheet.PlacedValue] {
        func count(_ name: String, of cell: Element) -> Int? {
            cell.attribute(name).flatMap { UInt16($0) }.map(Int.init)
        }
        var nextColumn = 0
        return row.all("Cell").map { cell in
            let column = max(nextColumn, (count("Index", of: cell) ?? 0) - 1)
            nextColumn = column + 1 + (count("MergeAcross", of: cell) ?? 0)
            let text = cell["Data"]?.text ?? ""
            let number = cell["Data"]?.attribute("Type") == "Number" ? Double(text) : nil
            return Sheet.PlacedValue(
                column: column, value: number.map(Sheet.Value.number) ?? .text(text))
        }
    }
}
