import Ledger
import Support

/// `merchants.csv`, as it was typed or as a spreadsheet saved it.
///
/// A header names the columns, in any order, and may come again further down, where more of
/// `review`'s list was pasted. Other columns and lines are the owner's, and stay.
package struct MerchantsFile: Sendable {
    private typealias Column = MerchantAnswer.Column
    /// The position of each column that a header has.
    private typealias Layout = [Column: Int]

    private struct Line: Sendable {
        let row: Int
        let layout: Layout
        let answer: MerchantAnswer
    }

    package static let header = MerchantAnswer.Column.allCases.map(\.rawValue)

    private let source: SourceFile
    private let grid: Grid
    private let endsLinesAsWindowsDoes: Bool
    private let hasByteOrderMark: Bool
    private var lines: [Line] = []
    private var lastLayout: Layout?

    /// In the file's order.
    package var answers: [MerchantAnswer] { lines.map(\.answer) }

    /// Whether it has text but no header, and so is some other file.
    package var isForeign: Bool {
        lastLayout == nil && grid.rows.contains { !grid.cells(inRow: $0).allSatisfy(\.isEmpty) }
    }

    /// A file that is not there has no answers. Logs every faulty line before it throws.
    package init(at path: Path, named name: String, log: DiagnosticLog) throws {
        let limit = Limits.sourceFileBytes
        let bytes = path.exists ? try path.read(upTo: limit + 1) : []
        guard bytes.count <= limit else {
            throw Diagnostic("\(name) is larger than the limit of \(Limits.megabytes(limit))")
        }
        try self.init(bytes: bytes, named: name, log: log)
    }

    package init(bytes: [UInt8], named name: String, log: DiagnosticLog) throws {
        // Bytes that are not Unicode are refused below, unless their encoding is clear.
        let text = (try? DecodedText.detect(bytes, stated: nil, last: nil))?.utf8 ?? bytes
        source = try SourceFile(name: name, contents: text)
        grid = try Grid(delimited: source)
        endsLinesAsWindowsDoes = text.contains(.carriageReturn)
        hasByteOrderMark = ByteOrderMark(startOf: bytes) != nil
        _ = try log.attemptAll(grid.rows) { try read(row: $0) }
    }

    // MARK: Reading

    private mutating func read(row: Int) throws {
        let cells = grid.cells(inRow: row).map { $0.trimmed.withoutFormulaGuard.normalized }
        try checkForSpoiltHeader(in: cells, row: row)
        if let layout = Self.layout(in: cells) {
            lastLayout = layout
            return
        }
        guard let layout = lastLayout else { return }
        func cell(_ column: Column) -> String? {
            guard let position = layout[column], position < cells.count else { return nil }
            return cells[position].isEmpty ? nil : cells[position]
        }
        guard let merchant = cell(.merchant), !merchant.hasPrefix("# ") else { return }
        var answer = MerchantAnswer(
            merchant: merchant, rename: cell(.rename), category: cell(.category))
        answer.span = grid.span(ofRow: row)
        if let written = cell(.kind) {
            answer.kind = Kind(rawValue: written.lowercased())
            guard answer.kind != nil else {
                let known = Kind.allCases.map(\.rawValue)
                throw Diagnostic.unknown("kind", written, among: known, at: answer.span)
            }
        }
        lines.append(Line(row: row, layout: layout, answer: answer))
    }

    /// Lines that were added with another separator, or in the middle of a line, would be lost unseen.
    /// So would a column whose heading is misspelt.
    private func checkForSpoiltHeader(in cells: [String], row: Int) throws {
        let span = grid.span(ofRow: row)
        let isHeader = Self.layout(in: cells) != nil
        let words = (span?.text ?? "").lowercased().split { ",;\t".contains($0) }
        if !isHeader, words.joined(separator: ",").contains("merchant,rename,category") {
            throw Diagnostic(
                "this header does not fit the other lines", at: span,
                hint: "give it a line of its own, and use one separator throughout the file")
        }
        guard isHeader else { return }
        for cell in cells.map({ $0.lowercased() })
        where Column(rawValue: cell) == nil && cell.count > 4 {
            guard let meant = Spelling.nearest(to: cell, among: Self.header),
                !cells.contains(meant), abs(cell.count - meant.count) <= 1
            else { continue }
            throw Diagnostic(
                "there is no column \(cell.quoted)", at: span, hint: Spelling.offer(meant))
        }
    }

    private static func layout(in cells: [String]) -> Layout? {
        var layout = Layout()
        for (position, cell) in cells.enumerated().reversed() {
            if let column = Column(rawValue: cell.lowercased()) { layout[column] = position }
        }
        return layout[.merchant] != nil && layout.count > 1 ? layout : nil
    }

    // MARK: Writing

    /// The file's bytes with one more answer. It completes the merchant's last line if there is one,
    /// and else comes at the end. No other line changes.
    package func bytes(adding answer: MerchantAnswer) -> [UInt8] {
        func fits(_ layout: Layout) -> Bool {
            Column.allCases.allSatisfy { answer[$0] == nil || layout[$0] != nil }
        }
        var text = source.bytes
        let key = MerchantAnswer.key(answer.merchant)
        if let own = lines.last(where: { MerchantAnswer.key($0.answer.merchant) == key }),
            fits(own.layout), let range = grid.bytes(ofRow: own.row)
        {
            let cells = grid.cells(inRow: own.row).map(\.withoutFormulaGuard)
            text.replaceSubrange(range, with: line(answer, over: cells, layout: own.layout))
            return encoded(text)
        }
        if !text.isEmpty, text.last != .lineFeed { text.append(.lineFeed) }
        var layout = lastLayout ?? [:]
        if !fits(layout) {
            text += line(of: Self.header)
            layout = Self.layout(in: Self.header) ?? [:]
        }
        return encoded(text + line(answer, over: [], layout: layout))
    }

    private func line(_ answer: MerchantAnswer, over old: [String], layout: Layout) -> [UInt8] {
        let width = (layout.values.max() ?? 0) + 1
        var cells = old + Array(repeating: "", count: max(0, width - old.count))
        for (column, position) in layout where column != .merchant || old.isEmpty {
            if let text = answer[column] { cells[position] = text }
        }
        return line(of: cells)
    }

    private func line(of cells: [String]) -> [UInt8] {
        let separator = grid.separator.map { String(Unicode.Scalar($0)) } ?? ","
        let written = cells.map { cell in
            // An apostrophe of the text's own must outlast the one that reading takes off.
            let plain = (cell.withoutFormulaGuard == cell ? cell : "'" + cell).csvCell
            return plain.contains(separator) && !plain.hasPrefix("\"") ? plain.csvQuoted : plain
        }
        return Array((written.joined(separator: separator) + "\n").utf8)
    }

    /// Without a byte order mark, Excel would misread any letter beyond ASCII.
    private func encoded(_ text: [UInt8]) -> [UInt8] {
        let needsMark = hasByteOrderMark || !text.allSatisfy(Unicode.ASCII.isASCII)
        let lineEnd: [UInt8] = endsLinesAsWindowsDoes ? [.carriageReturn, .lineFeed] : [.lineFeed]
        return (needsMark ? ByteOrderMark.utf8.bytes : [])
            + text.replacing([.lineFeed], with: lineEnd)
    }
}
