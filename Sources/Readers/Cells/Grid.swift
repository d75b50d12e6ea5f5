import Ledger
import Support

/// Rows of text cells, as a CSV file or a sheet holds them. Rows may differ in length.
package struct Grid: Sendable {
    private var interner = StringInterner()
    private var codes: [Int32] = []
    private var rowStarts = [0]
    /// Each row's byte offset in `file`, or its number where there is no file.
    private var origins: [Int] = []
    private let file: SourceFile?

    package init(file: SourceFile? = nil) {
        self.file = file
    }

    package var rows: Range<Int> { origins.indices }
    package var strings: StringTable { interner.table }

    package mutating func append(cell bytes: UnsafeBufferPointer<UInt8>) {
        codes.append(bytes.isEmpty ? 0 : interner.code(for: bytes))
    }

    package mutating func append(cell text: String) {
        codes.append(interner.code(for: text.isEmpty ? nil : text))
    }

    package mutating func endRow(origin: Int) {
        rowStarts.append(codes.count)
        origins.append(origin)
    }

    /// Changes the cells for which `replacement` has a text. It runs once for each distinct one.
    package mutating func replaceCells(
        inColumn column: Int, below row: Int, with replacement: (String) -> String?
    ) {
        var newCodes: [Int32: Int32] = [0: 0]
        for row in rows.dropFirst(row + 1) where column < width(ofRow: row) {
            let old = code(row: row, column: column)
            if newCodes[old] == nil {
                newCodes[old] =
                    strings[old].flatMap(replacement).map { interner.code(for: $0) } ?? old
            }
            codes[rowStarts[row] + column] = newCodes[old] ?? old
        }
    }

    package func width(ofRow row: Int) -> Int { rowStarts[row + 1] - rowStarts[row] }

    /// The cell's code in `strings`: 0 if it is empty or the row is shorter.
    package func code(row: Int, column: Int) -> Int32 {
        column < width(ofRow: row) ? codes[rowStarts[row] + column] : 0
    }

    package func cells(inRow row: Int) -> [String] {
        codes[rowStarts[row]..<rowStarts[row + 1]].map { strings[$0] ?? "" }
    }

    package func column(_ index: Int, named name: String, rows: [Int]) -> RawColumn {
        var column = RawColumn(name: name)
        for row in rows {
            let code = code(row: row, column: index)
            if code == 0 {
                column.append(.null)
            } else {
                strings.withBytes(code) { column.append(utf8: $0) }
            }
        }
        return column
    }

    /// The line on which a row starts, if the grid came from a text file.
    package func span(ofRow row: Int) -> SourceSpan? {
        file.map { $0.span($0.lineRange(containing: origins[row])) }
    }

    /// The lines in the file, or the numbers in the sheet, of some rows in order.
    package func lines(ofRows rows: [Int]) -> [Int] {
        guard let bytes = file?.bytes else { return rows.map { origins[$0] } }
        var (line, offset) = (1, 0)
        return rows.map { row in
            line += bytes[offset..<origins[row]].count { $0 == .lineFeed }
            offset = origins[row]
            return line
        }
    }
}
