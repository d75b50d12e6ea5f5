import Support

/// A web page with a table, which banks hand out under the name `.xls`.
enum HTML: TextFormat {
    static let name = "HTML"

    static func recognises(opening: String) -> Bool {
        opening.hasPrefix("<")
            && ["<HTML", "<!DOCTYPE HTML", "<TABLE", "<META", "<STYLE", "<DIV"].contains(
                where: opening.contains)
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        try DocumentLimit.check(file.bytes, of: "a web page")
        var page = PageRows()
        try HTMLStream.read(file.bytes) { try page.take($0) }
        guard page.hasTable else {
            throw Diagnostic(
                "this is a web page without a table, whatever its name says",
                hint:
                    "download the statement again as CSV; if it shows in Excel, save it there as XLSX"
            )
        }
        // The parser closes a table that was cut off, and its last amount would look whole.
        let afterLastCell = String(
            decoding: file.bytes.suffix(from: lastCell(in: file.bytes)), as: UTF8.self
        ).lowercased()
        guard ["</table", "</tr", "</body"].contains(where: afterLastCell.contains) else {
            throw Diagnostic("this web page is cut off inside its table", hint: "download it again")
        }
        return try GridStatement(page.sheet.grid, format: name, context: context).cells()
    }

    private static func lastCell(in bytes: [UInt8]) -> Int {
        let start = bytes.indices.dropLast(2).last { index in
            bytes[index].is("<") && (bytes[index + 1] | .lowerCaseBit).is("t")
                && (bytes[index + 2] | .lowerCaseBit).is("d")
        }
        return start ?? 0
    }
}

/// The rows of all of a page's tables as one sheet. Other text is a row of one cell, so that a
/// balance above the table is seen.
private struct PageRows {
    private static let breaks: Set = [
        "br", "p", "div", "h1", "h2", "h3", "h4", "li", "caption", "title",
    ]

    private(set) var sheet = Sheet(name: "", after: nil)
    private(set) var hasTable = false
    private var cells: [Sheet.PlacedValue] = []
    private var text = ""
    /// Nil outside a cell.
    private var column: Int?
    private var nextColumn = 0
    /// For a column that a cell above reaches into, the number of the last row that it covers.
    private var spannedUntil: [Int: Int] = [:]
    private var rowNumber = 0

    mutating func take(_ event: HTMLStream.Event) throws {
        switch event {
        case .text(let piece):
            text += piece
        case .start("td", let attributes), .start("th", let attributes):
            hasTable = true
            try finishCell()
            startCell(attributes)
        case .end("td"), .end("th"):
            try finishCell()
        case .start("tr", _):
            try finishRow()
            rowNumber += 1
        case .end("tr"), .start("table", _), .end("table"), .end("html"):
            try finishRow()
        case .start(let name, _), .end(let name):
            guard Self.breaks.contains(name) else { return }
            if column == nil, cells.isEmpty { try finishRow() } else { text += " " }
        }
    }

    private mutating func startCell(_ attributes: [String: String]) {
        func span(_ name: String) -> Int {
            max(1, attributes[name].flatMap { UInt8($0) }.map(Int.init) ?? 1)
        }
        while spannedUntil[nextColumn] ?? -1 >= rowNumber { nextColumn += 1 }
        column = nextColumn
        nextColumn += span("colspan")
        guard let column, span("rowspan") > 1, column < GridSurvey.widestTable else { return }
        for covered in column..<nextColumn {
            spannedUntil[covered] = rowNumber + span("rowspan") - 1
        }
    }

    private mutating func finishCell() throws {
        let words = text.singleSpaced
        if let column {
            cells.append(Sheet.PlacedValue(column: column, value: .text(words ?? "")))
        } else if let words, cells.isEmpty {
            try sheet.append([Sheet.PlacedValue(column: 0, value: .text(words))])
        }
        (column, text) = (nil, "")
    }

    private mutating func finishRow() throws {
        try finishCell()
        if !cells.isEmpty { try sheet.append(cells) }
        (cells, nextColumn) = ([], 0)
    }
}
