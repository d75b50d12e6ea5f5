import Ledger
import Support

/// An XLSX file. Its sheets become grids of text, with dates written out.
struct Workbook {
    private let files: [String: [UInt8]]
    private var strings: [String] = []
    /// Whether each cell style shows a date.
    private var dateStyles: [Bool] = []
    private var epoch = SpreadsheetEpoch.from1900
    private var sheets: [(name: String, path: String)] = []

    init(_ bytes: [UInt8], named name: String) throws {
        files = try ZipArchive.files(in: bytes, named: name) {
            $0.hasPrefix("xl/") && ($0.hasSuffix(".xml") || $0.hasSuffix(".rels"))
        }
        guard files["xl/workbook.xml"] != nil else {
            throw Diagnostic(
                "this zip file is not an XLSX workbook",
                hint: "unpack it and import what it holds, or save it as XLSX or CSV")
        }
        var targets: [String: String] = [:]
        for link in try elements("Relationship", in: "xl/_rels/workbook.xml.rels") {
            targets[link.attributes["Id"] ?? ""] = link.attributes["Target"].map {
                $0.hasPrefix("/") ? String($0.dropFirst()) : "xl/" + $0
            }
        }
        sheets = try elements("sheet", in: "xl/workbook.xml").enumerated().map { index, sheet in
            let id = sheet.attributes.first { $0.key.hasSuffix(":id") }?.value
            return (
                sheet.attributes["name"] ?? "",
                targets[id ?? ""] ?? "xl/worksheets/sheet\(index + 1).xml"
            )
        }
        if try elements("workbookPr", in: "xl/workbook.xml").contains(where: {
            ["1", "true"].contains($0.attributes["date1904"])
        }) {
            epoch = .from1904
        }
        strings = try elements("si", in: "xl/sharedStrings.xml").map(Self.text)
        let formats = try elements("numFmt", in: "xl/styles.xml").map(\.attributes)
        dateStyles = try elements("cellXfs", in: "xl/styles.xml").flatMap(\.children).map { style in
            let id = style.attributes["numFmtId"] ?? ""
            return formats.first { $0["numFmtId"] == id }?["formatCode"].map(Self.showsDate)
                ?? Int(id).map {
                    (14...17).contains($0) || $0 == 22 || (27...36).contains($0)
                        || (50...58).contains($0)
                } ?? false
        }
    }

    /// The one sheet that holds transactions. If several do, the first is read and the others are named in a warning.
    func cells(in context: Statement.Context, log: DiagnosticLog) throws -> StatementCells {
        let grids = try sheets.map { (name: $0.name, content: try grid(at: $0.path)) }
        let tables = grids.filter {
            GridSurvey($0.content.grid)?.columns.first?.cells.isEmpty == false
        }
        guard let sheet = tables.first ?? grids.first else {
            throw Diagnostic("this workbook has no sheets")
        }
        for other in tables.dropFirst() {
            log.warn(
                "only the sheet \(sheet.name.quoted) is read, and not \(other.name.quoted)",
                hint: "save that one as a file of its own to import it")
        }
        var cells = try GridStatement(sheet.content.grid, format: "XLSX", context: context).cells()
        // Numbers were written out with a point, but whole ones leave the mark to any amounts that are kept as text.
        if let money = cells.table.roles[.amount] ?? cells.table.roles[.moneyOut],
            sheet.content.numeric.contains(money),
            AmountColumn.provenMark(in: cells.table.columns[money]) != .comma
        {
            cells.settled.decimal = .point
        }
        return cells
    }

    private func elements(_ name: String, in path: String) throws -> [Element] {
        var found: [Element] = []
        if let file = files[path] {
            try XMLElementReader.read(file, wanted: [name]) { found.append($0) }
        }
        return found
    }

    /// A sheet's cells, and the columns that hold numbers.
    private func grid(at path: String) throws -> (grid: Grid, numeric: Set<Int>) {
        var grid = Grid()
        var numeric = Set<Int>()
        guard let file = files[path] else { return (grid, numeric) }
        var dateColumns: [Int] = []
        try XMLElementReader.read(file, wanted: ["row"]) { row in
            var column = 0
            for cell in row.all("c") {
                // Empty cells are left out of the file, so a cell names its column in letters.
                let letters = (cell.attributes["r"] ?? "").utf8.prefix(while: \.isLetter).prefix(3)
                let own = max(column, letters.reduce(0) { $0 * 26 + Int($1 | 0x20) - 96 } - 1)
                guard own < GridSurvey.widestTable else { break }
                for _ in column..<own { grid.append(cell: "") }
                column = own + 1
                let (text, isNumber) = contents(
                    of: cell, isUnderDateHeading: dateColumns.contains(own))
                grid.append(cell: text)
                if isNumber { numeric.insert(own) }
            }
            grid.endRow(origin: row.attributes["r"].flatMap { Int($0) } ?? grid.rows.count + 1)
            // Some writers give dates no style, and then only the header shows them.
            guard grid.rows.count <= TableOutline.linesAboveHeader else { return }
            let cells = grid.cells(inRow: grid.rows.count - 1)
            if TableOutline.isHeader(cells) { dateColumns = TableOutline.dateColumns(under: cells) }
        }
        return (grid, numeric)
    }

    private func contents(of cell: Element, isUnderDateHeading: Bool) -> (
        text: String, isNumber: Bool
    ) {
        let value = cell["v"]?.text ?? ""
        let type = cell.attributes["t"] ?? "n"
        if type == "s", let index = Int(value), strings.indices.contains(index) {
            return (strings[index].trimmed, false)
        }
        guard type == "n", let number = Double(value) else {
            return ((cell["is"].map(Self.text) ?? value).trimmed, false)
        }
        let style = cell.attributes["s"].flatMap { Int($0) } ?? 0
        let isDate = isUnderDateHeading || (dateStyles.indices.contains(style) && dateStyles[style])
        if isDate, let day = epoch.day(number) {
            return (day.iso, false)
        }
        return (DecimalNumber(number)?.shortest.text ?? value, true)
    }

    /// A string's text, which may be in runs of different styles.
    private static func text(of string: Element) -> String {
        (string.all("t") + string.all("r").flatMap { $0.all("t") }).map(\.text).joined()
    }

    /// Whether a number format has a day or a year outside its quoted text and its brackets.
    private static func showsDate(_ format: String) -> Bool {
        let unquoted = format.split(separator: "\"", omittingEmptySubsequences: false).enumerated()
            .filter {
                $0.offset % 2 == 0
            }.map(\.element)
        let pieces = unquoted.joined().split(separator: "[").map {
            $0.split(separator: "]", omittingEmptySubsequences: false).last ?? ""
        }
        return pieces.joined().lowercased().split(separator: "\\", omittingEmptySubsequences: false)
            .enumerated()
            .contains { $1.dropFirst($0 == 0 ? 0 : 1).contains(where: "dy".contains) }
    }
}
