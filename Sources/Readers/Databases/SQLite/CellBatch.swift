import Support

/// Some rows on their way from SQLite or to it. Their texts lie in one buffer, so that another
/// thread can take them over at little cost.
package struct CellBatch: Sendable {
    enum Cell {
        case null
        case integer(Int)
        case real(Double)
        /// So many of `bytes`, after those of the cells before. A range would make cells larger,
        /// and passing cells between cores is what takes the time.
        case text(length: Int)
        /// Binary data, which those bytes spell.
        case binary(length: Int)
    }

    /// Row after row.
    let cells: [Cell]
    let bytes: [UInt8]

    /// Some columns of `values`, which go row after row.
    package init(_ values: [SQLValue], width: Int, keeping columns: [Int]) {
        var texts = ByteWriter()
        var cells: [Cell] = []
        cells.reserveCapacity(values.count)
        for start in stride(from: 0, to: values.count, by: width) {
            for column in columns {
                switch values[start + column] {
                case .integer(nil), .text(nil): cells.append(.null)
                case .integer(let number?): cells.append(.integer(number))
                case .text(let text?):
                    texts.append(text)
                    cells.append(.text(length: text.utf8.count))
                }
            }
        }
        self.cells = cells
        // One more, since SQLite takes a text that has no address for NULL.
        texts.append(0)
        bytes = texts.bytes()
    }

    init(cells: [Cell], bytes: [UInt8]) {
        self.cells = cells
        self.bytes = bytes
    }

    /// Gives each cell in turn with its text, which is empty for a number. `bytes` are the batch's own.
    @inline(__always)
    func forEachCell(
        withTextIn bytes: UnsafeBufferPointer<UInt8>,
        _ body: (Cell, _ text: UnsafeBufferPointer<UInt8>) throws -> Void
    ) rethrows {
        var end = 0
        for cell in cells {
            let start = end
            switch cell {
            case .text(let length), .binary(let length): end += length
            case .null, .integer, .real: break
            }
            try body(cell, UnsafeBufferPointer(rebasing: bytes[start..<end]))
        }
    }

    func append(to columns: inout [RawColumn]) {
        bytes.withUnsafeBufferPointer { bytes in
            columns.withUnsafeMutableBufferPointer { columns in
                var position = 0
                forEachCell(withTextIn: bytes) { cell, text in
                    columns[position].append(cell, text: text)
                    position = position + 1 < columns.count ? position + 1 : 0
                }
            }
        }
    }
}

extension RawColumn {
    @inline(__always)
    fileprivate mutating func append(_ cell: CellBatch.Cell, text: UnsafeBufferPointer<UInt8>) {
        switch cell {
        case .null: append(.null)
        case .integer(let number): append(.integer(number))
        case .real(let number): append(.real(number))
        case .text: append(utf8: text)
        case .binary:
            holdsBinaryData = true
            append(utf8: text)
        }
    }
}
