import Support

/// An OpenDocument spreadsheet: a zip whose `content.xml` holds every sheet.
enum ODS: BinaryFormat {
    static let name = "ODS"

    private static let contentPart = "content.xml"
    /// Equal rows are written once, with a count. No statement has this many alike.
    private static let mostRepeats = 1000
    private static let inlineText = ["span": "", "a": "", "s": " ", "tab": " ", "line-break": " "]

    /// A zip lists its files at its end.
    static func recognises(_ bytes: [UInt8]) -> Bool {
        FileSignature.zipWithEntries.begins(bytes)
            && bytes.suffix(1 << 16).contains(contentPart.utf8)
    }

    static func cells(
        of bytes: [UInt8], named fileName: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        let content = try ZipArchive.files(in: bytes, named: fileName) { $0 == contentPart }[
            contentPart]
        return try SheetStatement.cells(
            of: sheets(in: content ?? []), format: name, in: context, log: log)
    }

    private static func sheets(in content: [UInt8]) throws -> [Sheet] {
        var sheets: [Sheet] = []
        var hiddenStyles: Set<String?> = []
        var rowNumber = 1
        try XMLElementReader.read(content, wanted: ["style", "table-row"], inline: inlineText) {
            element in
            if element["table-properties"]?.attribute("display") == "false" {
                hiddenStyles.insert(element.attribute("name"))
            }
            guard element.name == "table-row", !sheets.isEmpty else { return }
            let count = repeats(of: element, "number-rows-repeated")
            try append(
                values(in: element), times: count, from: rowNumber, to: &sheets[sheets.count - 1])
            rowNumber += count
        } enter: { element in
            guard element.name == "table" else { return }
            let isHidden = hiddenStyles.contains(element.attribute("style-name"))
            sheets.append(
                Sheet(name: element.attribute("name") ?? "", isHidden: isHidden, after: sheets.last)
            )
            rowNumber = 1
        }
        return sheets
    }

    private static func append(
        _ values: [Sheet.PlacedValue], times count: Int, from number: Int, to sheet: inout Sheet
    ) throws {
        guard values.isEmpty || count <= mostRepeats else {
            throw Diagnostic(
                "row \(number) is repeated more than the limit of \(mostRepeats.withSeparators) times"
            )
        }
        for offset in 0..<(values.isEmpty ? 1 : count) {
            try sheet.append(values, number: number + offset)
        }
    }

    private static func values(in row: Element) -> [Sheet.PlacedValue] {
        var values: [Sheet.PlacedValue] = []
        var column = 0
        for cell in row.children where column < GridSurvey.widestTable {
            let next = min(
                GridSurvey.widestTable, column + repeats(of: cell, "number-columns-repeated"))
            if let value = value(of: cell) {
                values += (column..<next).map { Sheet.PlacedValue(column: $0, value: value) }
            }
            column = next
        }
        return values
    }

    /// Nil for an empty cell.
    private static func value(of cell: Element) -> Sheet.Value? {
        if let date = cell.attribute("date-value") {
            return .text(String(date.prefix { $0 != "T" }))
        }
        if let number = cell.attribute("value").flatMap(Double.init) { return .number(number) }
        let text = cell.all("p").map(\.text).joined(separator: "\n")
        return text.isEmpty ? nil : .text(text)
    }

    private static func repeats(of element: Element, _ attribute: String) -> Int {
        min(max(1, element.attribute(attribute).flatMap { Int($0) } ?? 1), Limits.sheetRows)
    }
}
