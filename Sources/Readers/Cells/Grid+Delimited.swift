import Support

extension Grid {
    private static let quote = UInt8(ascii: "\"")

    /// Reads CSV and its relatives, finding the separator. Cells lose the spaces around them.
    /// Throws if a quote is never closed.
    package init(delimited file: SourceFile) throws {
        let declared = file.bytes.prefix(8).filter { $0 != Self.quote }
        if declared.count > 4,
            String(decoding: declared.prefix(4), as: UTF8.self).lowercased() == "sep="
        {
            let start = min(file.lineRange(containing: 0).upperBound + 1, file.bytes.count)
            try self.init(file, range: start..<file.bytes.count, separator: declared[4])
        } else {
            try self.init(file, range: file.bytes.indices, separator: Self.separator(of: file))
        }
    }

    /// The separator that splits the start of the file into the most rows with dates and amounts in cells of their own.
    private static func separator(of file: SourceFile) -> UInt8 {
        let sample = 0..<min(file.bytes.count, 32 << 10)
        let scores = "\t;|,".utf8.map { separator -> (separator: UInt8, score: Int) in
            guard let grid = try? Grid(file, range: sample, separator: separator) else {
                return (separator, 0)
            }
            let score = grid.rows.reduce(0) { score, row in
                let cells = grid.cells(inRow: row)
                guard cells.count > 1 else { return score }
                let hasDate = cells.contains { $0.isDate }
                return score + 1 + (hasDate ? 10 : 0)
                    + (hasDate && cells.contains { $0.isAmount } ? 10 : 0)
            }
            return (separator, score)
        }
        return scores.first { candidate in scores.allSatisfy { $0.score <= candidate.score } }?
            .separator ?? 0x2C
    }

    private init(_ file: SourceFile, range: Range<Int>, separator: UInt8) throws {
        self.init(file: file)
        let bytes = file.bytes
        let end = range.upperBound
        var position = range.lowerBound
        var cell: [UInt8] = []
        func isPadding(_ byte: UInt8) -> Bool {
            byte != separator && (byte.is(" ") || byte.is("\t"))
        }
        func endsCell(_ index: Int) -> Bool {
            index >= end || bytes[index] == separator || bytes[index] == .lineFeed
        }
        func skipPadding(from index: Int) -> Int {
            bytes[index..<end].firstIndex { !isPadding($0) } ?? end
        }

        func readQuoted() throws {
            let opening = position
            position += 1
            while position < end {
                if bytes[position] == Self.quote {
                    let isDoubled = position + 1 < end && bytes[position + 1] == Self.quote
                    // A lone quote in the middle of a cell is text, as careless exporters mean it.
                    if !isDoubled, endsCell(skipPadding(from: position + 1)) {
                        return position += 1
                    }
                    if isDoubled { position += 1 }
                }
                cell.append(bytes[position])
                position += 1
            }
            guard end < bytes.count else {
                throw Diagnostic(
                    "this quote is never closed", at: file.span(opening..<opening + 1),
                    hint: "is the file cut off?")
            }
        }

        while position < end {
            let rowStart = position
            repeat {
                cell.removeAll(keepingCapacity: true)
                position = skipPadding(from: position)
                // Excel's way of keeping a cell as text: ="007"
                if position + 1 < end, bytes[position].is("="), bytes[position + 1] == Self.quote {
                    position += 1
                }
                if position < end, bytes[position] == Self.quote { try readQuoted() }
                let start = position
                while !endsCell(position) { position += 1 }
                cell += bytes[start..<position]
                while cell.last?.isSpace == true { cell.removeLast() }
                cell.drop(while: \.isSpace).withUnsafeBufferPointer { append(cell: $0) }
                position += 1
            } while position <= end && bytes[position - 1] == separator
            endRow(origin: rowStart)
        }
    }
}
