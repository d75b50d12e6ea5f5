import Support

/// Some rows on their way from SQLite or to it. Their texts lie in one buffer, so that another
/// thread can take them over at little cost.
package struct CellBatch: Sendable {
    enum Cell {
        case null
        case integer(Int)
        case real(Double)
        /// Some of `bytes`.
        case text(Range<Int>)
        /// Binary data, which those bytes spell.
        case binary(Range<Int>)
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
                    let offset = texts.count
                    texts.append(text)
                    cells.append(.text(offset..<texts.count))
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

    func append(to columns: inout [RawColumn]) {
        let width = columns.count
        for position in columns.indices {
            append(stride(from: position, to: cells.count, by: width), to: &columns[position])
        }
    }

    private func append(_ indices: StrideTo<Int>, to column: inout RawColumn) {
        bytes.withUnsafeBufferPointer { bytes in
            for index in indices {
                switch cells[index] {
                case .null: column.append(.null)
                case .integer(let number): column.append(.integer(number))
                case .real(let number): column.append(.real(number))
                case .text(let range):
                    column.append(utf8: UnsafeBufferPointer(rebasing: bytes[range]))
                case .binary(let range):
                    column.holdsBinaryData = true
                    column.append(utf8: UnsafeBufferPointer(rebasing: bytes[range]))
                }
            }
        }
    }
}
