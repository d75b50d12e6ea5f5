import Support

/// Reads CSV and its relatives into a grid. Cells lose the spaces around them.
struct DelimitedText {
    private typealias Bytes = UnsafeBufferPointer<UInt8>

    private static let quote = UInt8(ascii: "\"")
    /// The earlier wins a tie, since it is the less likely to be part of a text.
    private static let separators = Array("\t;|,".utf8)
    /// How many bytes at the start of a file choose its separator.
    private static let sampleSize = 32 * 1024

    private let file: SourceFile
    private let bytes: [UInt8]
    private let end: Int
    private let separator: UInt8
    private var position: Int
    /// The quoted cell being read. One buffer serves them all.
    private var cell: [UInt8] = []

    private init(_ file: SourceFile, range: Range<Int>, separator: UInt8) {
        self.file = file
        self.separator = separator
        bytes = file.bytes
        position = range.lowerBound
        end = range.upperBound
    }

    /// The file's cells. Throws if a quote is never closed.
    static func grid(of file: SourceFile) throws -> Grid {
        let file = withPlainSeparator(file)
        guard let declared = declaredSeparator(of: file) else {
            return try grid(of: file, in: file.bytes.indices, separator: likeliestSeparator(file))
        }
        let secondLine = min(file.lineRange(containing: 0).upperBound + 1, file.bytes.count)
        return try grid(of: file, in: secondLine..<file.bytes.count, separator: declared)
    }

    private static func grid(of file: SourceFile, in range: Range<Int>, separator: UInt8) throws
        -> Grid
    {
        var text = DelimitedText(file, range: range, separator: separator)
        var grid = Grid(file: file)
        while text.position < text.end { try text.readRow(into: &grid) }
        if grid.rows.contains(where: { grid.width(ofRow: $0) > 1 }) { grid.separator = separator }
        return grid
    }

    // MARK: Finding the separator

    /// Some card issuers part their cells with `~|~`.
    private static func withPlainSeparator(_ file: SourceFile) -> SourceFile {
        let padded = "~|~"
        let sample = file.text(in: 0..<min(file.bytes.count, sampleSize))
        guard sample.utf8.contains(UInt8(ascii: "~")), sample.contains(padded) else { return file }
        let text = file.text(in: file.bytes.indices).replacing(padded, with: "\t")
        return SourceFile(name: file.name, text: text)
    }

    /// The separator that a first line such as `sep=;` names, as Excel has it.
    private static func declaredSeparator(of file: SourceFile) -> UInt8? {
        let label = "sep="
        let start = file.bytes.prefix(8).filter { $0 != quote }
        let firstWord = String(decoding: start.prefix(label.count), as: UTF8.self)
        return firstWord.lowercased() == label ? start.dropFirst(label.count).first : nil
    }

    /// The separator that splits the start of the file into the most rows with dates and amounts
    /// in cells of their own. Counting separators would not do, as decimal commas outnumber them.
    private static func likeliestSeparator(_ file: SourceFile) -> UInt8 {
        let sample = 0..<min(file.bytes.count, sampleSize)
        var best = separators[0]
        var bestScore = 0
        for separator in separators {
            // The rows before a quote that stays open still count, so that its error is the one shown.
            var text = DelimitedText(file, range: sample, separator: separator)
            var grid = Grid(file: file)
            while text.position < text.end, (try? text.readRow(into: &grid)) != nil {}
            let total = grid.rows.reduce(0) { sum, row in sum + score(of: grid.cells(inRow: row)) }
            if total > bestScore {
                best = separator
                bestScore = total
            }
        }
        return best
    }

    private static func score(of cells: [String]) -> Int {
        let forSplitting = 1
        let forDate = 10
        let forAmount = 10
        guard cells.count > 1 else { return 0 }
        guard cells.contains(where: \.isDate) else { return forSplitting }
        return forSplitting + forDate + (cells.contains(where: \.isAmount) ? forAmount : 0)
    }

    // MARK: Reading cells

    private mutating func readRow(into grid: inout Grid) throws {
        let rowStart = position
        var hasMoreCells = true
        while hasMoreCells {
            if try readQuotedStart() {
                cell += bytes[restOfCell()]
                cell.withUnsafeBufferPointer { grid.append(cell: Self.trimmed($0[...])) }
            } else {
                let range = restOfCell()
                bytes.withUnsafeBufferPointer { grid.append(cell: Self.trimmed($0[range])) }
            }
            hasMoreCells = position < end && bytes[position] == separator
            position += 1
        }
        grid.endLine(origin: rowStart)
    }

    private static func trimmed(_ text: Slice<Bytes>) -> Bytes {
        var text = text.drop(while: \.isSpace)
        while text.last?.isSpace == true { text = text.dropLast() }
        return Bytes(rebasing: text)
    }

    /// Returns whether the cell starts with a quote, and then fills `cell` with what is quoted.
    private mutating func readQuotedStart() throws -> Bool {
        position = endOfPadding(from: position)
        // Excel's way of keeping a cell as text: ="007"
        if isQuote(at: position + 1), bytes[position].is("=") { position += 1 }
        guard isQuote(at: position) else { return false }
        cell.removeAll(keepingCapacity: true)
        try readQuotedText()
        return true
    }

    /// Stops at the separator or the end of the line.
    private mutating func restOfCell() -> Range<Int> {
        let start = position
        while !isEndOfCell(at: position) { position += 1 }
        return start..<position
    }

    private mutating func readQuotedText() throws {
        let quoted = QuotedCell(bytes: bytes, end: end, separator: separator, opening: position)
        switch quoted.ending {
        case .closed(let closing):
            quoted.appendText(upTo: closing, to: &cell)
            position = closing + 1
        case .partlyQuoted(let closing):
            cell += bytes[position...closing]
            position = closing + 1
        case .never:
            let isOnlyASample = end < bytes.count
            guard isOnlyASample else {
                throw Diagnostic(
                    "this quote is never closed", at: file.span(position..<position + 1),
                    hint: "add the closing quote, or download the file again if it is cut off")
            }
            position = end
        }
    }

    private func isQuote(at index: Int) -> Bool { index < end && bytes[index] == Self.quote }

    private func isEndOfCell(at index: Int) -> Bool {
        index >= end || bytes[index] == separator || bytes[index] == .lineFeed
    }

    private func endOfPadding(from start: Int) -> Int {
        var index = start
        while index < end, isPadding(bytes[index]) { index += 1 }
        return index
    }

    private func isPadding(_ byte: UInt8) -> Bool {
        byte != separator && (byte.is(" ") || byte.is("\t"))
    }
}
