import Ledger
import Support

/// Rows of text cells, as a CSV file or a sheet holds them. Rows may differ in length.
package struct Grid: Sendable {
    private var interner = StringInterner()
    /// Every cell, row after row. An empty one is 0.
    private var codes: [Code] = []
    /// Where each row starts in `codes`, and last of all where the next one would.
    private var rowStarts = [0]
    /// Each row's byte offset in `file`, or its number where there is no file.
    private var origins: [Int] = []
    private var file: SourceFile?
    /// What parts the cells in `file`. Nil if no line has two.
    var separator: UInt8?

    package init(file: SourceFile? = nil) {
        self.file = file
    }

    /// Reads CSV and its relatives, finding the separator. Throws if a quote is never closed.
    package init(delimited file: SourceFile) throws {
        self = try DelimitedText.grid(of: file)
    }

    package var rows: Range<Int> { 0..<rowStarts.count - 1 }
    package var strings: StringTable { interner.table }

    /// Only the cells, so that the memory of a large file can be freed.
    var withoutFile: Grid {
        var grid = self
        grid.file = nil
        grid.origins = []
        grid.interner = StringInterner(strings)
        return grid
    }

    // MARK: Writing

    package mutating func append(cell bytes: UnsafeBufferPointer<UInt8>) {
        codes.append(bytes.isEmpty ? 0 : interner.code(for: bytes))
    }

    package mutating func append(cell text: String) {
        codes.append(interner.code(for: text.isEmpty ? nil : text))
    }

    /// Makes a row of the cells appended since the last one. `origin` is the row's byte offset in
    /// the file, or its number where there is no file.
    package mutating func endRow(origin: Int) {
        rowStarts.append(codes.count)
        origins.append(origin)
    }

    /// Like `endRow`, but blank lines in a row become one, so that millions of them take no room.
    mutating func endLine(origin: Int) {
        let start = rowStarts[rowStarts.count - 1]
        let isRepeatedBlank =
            !origins.isEmpty && isBlank(start..<codes.count)
            && isBlank(rowStarts[rowStarts.count - 2]..<start)
        if isRepeatedBlank { codes.removeLast(codes.count - start) } else { endRow(origin: origin) }
    }

    private func isBlank(_ cells: Range<Int>) -> Bool { !cells.contains { codes[$0] != 0 } }

    /// Changes the cells for which `replacement` has a text. It runs once for each distinct one.
    mutating func replaceCells(
        inColumn column: Int, below header: Int, with replacement: (String) -> String?
    ) {
        var newCodes: [Code: Code] = [:]
        for row in rows.dropFirst(header + 1) where column < width(ofRow: row) {
            let oldCode = code(row: row, column: column)
            if newCodes[oldCode] == nil {
                let newText = strings[oldCode].flatMap(replacement)
                newCodes[oldCode] = newText.map { interner.code(for: $0) } ?? oldCode
            }
            codes[rowStarts[row] + column] = newCodes[oldCode] ?? oldCode
        }
    }

    mutating func replaceCell(row: Int, column: Int, with text: String) {
        guard column < width(ofRow: row) else { return }
        codes[rowStarts[row] + column] = interner.code(for: text)
    }

    // MARK: Reading

    /// Whether the text stops without ending its last line, as a download that was cut off does.
    var endsMidLine: Bool { file.map { $0.bytes.last != .lineFeed } ?? false }

    /// Empty if the row is shorter.
    func text(row: Int, column: Int) -> String { strings[code(row: row, column: column)] ?? "" }

    package func width(ofRow row: Int) -> Int { rowStarts[row + 1] - rowStarts[row] }

    /// The cell's code in `strings`: 0 if it is empty or the row is shorter.
    package func code(row: Int, column: Int) -> Code {
        column < width(ofRow: row) ? codes[rowStarts[row] + column] : 0
    }

    package func cells(inRow row: Int) -> [String] {
        codes[rowStarts[row]..<rowStarts[row + 1]].map { strings[$0] ?? "" }
    }

    /// The cells that some rows have in one column.
    package func column(_ index: Int, named name: String, rows: [Int]) -> RawColumn {
        let picked = rows.map { code(row: $0, column: index) }
        return RawColumn(name: name, CodedColumn(picking: picked, from: strings))
    }

    /// All of a row's text with its line break, if the grid came from a text file.
    func bytes(ofRow row: Int) -> Range<Int>? {
        file.map { origins[row]..<(row + 1 < origins.count ? origins[row + 1] : $0.bytes.count) }
    }

    /// The line on which a row starts, if the grid came from a text file.
    package func span(ofRow row: Int) -> SourceSpan? {
        file.map { $0.span($0.lineRange(containing: origins[row])) }
    }

    /// The lines in the file, or the numbers in the sheet, of `rows`, which must be in order.
    package func lines(ofRows rows: [Int]) -> [Int] {
        guard let bytes = file?.bytes else { return rows.map { origins[$0] } }
        var lines: [Int] = []
        lines.reserveCapacity(rows.count)
        var line = 1
        var offset = 0
        for row in rows {
            line += bytes.withUnsafeBufferPointer {
                $0[offset..<origins[row]].count { $0 == .lineFeed }
            }
            offset = origins[row]
            lines.append(line)
        }
        return lines
    }
}
