import Archives
import Basics
import Diagnostics
import Intake
import Ledger

/// An XLSX file. Its sheets become grids of text, with dates written out.
struct Workbook {
    private static let widestSheet = 500

    private let files: [String: [UInt8]]
    private var strings: [String] = []
    /// Whether each cell style shows a date.
    private var dateStyles: [Bool] = []
    /// The serial number of 1 January 1970.
    private var epoch = 25569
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
            return (sheet.attributes["name"] ?? "", targets[id ?? ""] ?? "xl/worksheets/sheet\(index + 1).xml")
        }
        if try elements("workbookPr", in: "xl/workbook.xml").contains(where: {
            ["1", "true"].contains($0.attributes["date1904"])
        }) {
            epoch = 24107
        }
        strings = try elements("si", in: "xl/sharedStrings.xml").map(Self.text)
        let formats = try elements("numFmt", in: "xl/styles.xml").map(\.attributes)
        dateStyles = try elements("cellXfs", in: "xl/styles.xml").flatMap(\.children).map { style in
            let id = style.attributes["numFmtId"] ?? ""
            return formats.first { $0["numFmtId"] == id }?["formatCode"].map(Self.showsDate)
                ?? Int(id).map {
                    (14...17).contains($0) || $0 == 22 || (27...36).contains($0) || (50...58).contains($0)
                } ?? false
        }
    }

    /// The one sheet that holds transactions. If several do, the first is read and the others are named in a warning.
    func cells(in context: Statement.Context, log: DiagnosticLog) throws -> StatementCells {
        let grids = try sheets.map { (name: $0.name, content: try grid(at: $0.path)) }
        let tables = grids.filter { GridSurvey($0.content.grid)?.columns.first?.cells.isEmpty == false }
        guard let sheet = tables.first ?? grids.first else { throw Diagnostic("this workbook has no sheets") }
        for other in tables.dropFirst() {
            log.warn(
                "only the sheet \(sheet.name.quoted) is read, and not \(other.name.quoted)",
                hint: "save that one as a file of its own to import it")
        }
        var cells = try GridStatement(sheet.content.grid, format: "XLSX", context: context).cells()
        if let money = cells.table.roles[.amount] ?? cells.table.roles[.moneyOut],
            sheet.content.numericColumns.contains(money)
        {
            cells.settled.decimal = .point
        }
        return cells
    }

    private func elements(_ name: String, in path: String) throws -> [Element] {
        var found: [Element] = []
        if let file = files[path] { try XMLElementReader.read(file, wanted: [name]) { found.append($0) } }
        return found
    }

    private func grid(at path: String) throws -> (grid: Grid, numericColumns: Set<Int>) {
        var grid = Grid()
        var numeric = Set<Int>()
        var dateColumns = Set<Int>()
        guard let file = files[path] else { return (grid, numeric) }
        try XMLElementReader.read(file, wanted: ["row"]) { row in
            var column = 0
            for cell in row.all("c") {
                // Empty cells are left out of the file, so a cell names its column in letters.
                let letters = (cell.attributes["r"] ?? "").utf8.prefix(while: \.isLetter).prefix(3)
                let own = max(column, letters.reduce(0) { $0 * 26 + Int($1 | 0x20) - 96 } - 1)
                guard own < Self.widestSheet else { break }
                for _ in column..<own { grid.append(cell: "") }
                column = own + 1
                let value = cell["v"]?.text ?? ""
                guard cell.attributes["t"] ?? "n" == "n", let number = Double(value) else {
                    let shared =
                        cell.attributes["t"] == "s"
                        ? Int(value).flatMap { strings.indices.contains($0) ? strings[$0] : nil } : nil
                    let text = (shared ?? cell["is"].map(Self.text) ?? value).trimmed
                    grid.append(cell: text)
                    continue
                }
                let style = cell.attributes["s"].flatMap { Int($0) } ?? 0
                let isDate = (dateStyles.indices.contains(style) && dateStyles[style]) || dateColumns.contains(own)
                if isDate, (1..<110_000).contains(number) {
                    grid.append(cell: (Day(number: 0) + (Int(number + 1e-6) - epoch)).iso)
                } else {
                    numeric.insert(own)
                    grid.append(cell: DecimalNumber(number)?.shortest.text ?? value)
                }
            }
            grid.endRow(origin: row.attributes["r"].flatMap { Int($0) } ?? grid.rows.count + 1)
            // Some writers give dates no style, and then only the header shows them.
            guard grid.rows.count <= 100 else { return }
            let cells = grid.cells(inRow: grid.rows.count - 1)
            guard GridSurvey.isHeader(cells) else { return }
            let words = cells.map(HeaderWords.init)
            dateColumns = Set(
                words.indices.filter { words[$0].dateRank != nil && !words[$0].namesMoney && !words[$0].isBalance })
        }
        return (grid, numeric)
    }

    /// A string's text, which may be in runs of different styles.
    private static func text(of string: Element) -> String {
        (string.all("t") + string.all("r").flatMap { $0.all("t") }).map(\.text).joined()
    }

    /// Whether a number format has a day or a year outside its quoted text and its brackets.
    private static func showsDate(_ format: String) -> Bool {
        let unquoted = format.split(separator: "\"", omittingEmptySubsequences: false).enumerated().filter {
            $0.offset % 2 == 0
        }.map(\.element)
        let pieces = unquoted.joined().split(separator: "[").map {
            $0.split(separator: "]", omittingEmptySubsequences: false).last ?? ""
        }
        return pieces.joined().lowercased().split(separator: "\\", omittingEmptySubsequences: false).enumerated()
            .contains { $1.dropFirst($0 == 0 ? 0 : 1).contains(where: "dy".contains) }
    }
}
