import Ledger

/// One value as a database or a file holds it, before anyone knows what it means.
package enum Cell: Sendable {
    case null
    case integer(Int)
    case real(Double)
    /// A code in the column's strings.
    case text(Int32)
}

/// A column of cells, packed. Equal texts share a code, so each is interpreted once.
package struct RawColumn: Sendable {
    private enum Tag: UInt8 {
        case null, integer, real, text
    }

    package var name: String
    /// Whether any cell was binary data, which makes the column useless as a field.
    package var holdsBinaryData = false
    private var tags: [Tag] = []
    private var payloads: [Int] = []
    private var interner = StringInterner()

    package init(name: String) {
        self.name = name
    }

    package init(name: String, texts: some Sequence<String?>) {
        self.name = name
        for text in texts { append(text) }
    }

    package var count: Int { tags.count }
    package var strings: StringTable { interner.table }
    package var isAllIntegers: Bool { tags.allSatisfy { $0 == .integer } }
    package var holdsNumbers: Bool { tags.contains { $0 == .integer || $0 == .real } }

    package subscript(row: Int) -> Cell {
        switch tags[row] {
        case .null: .null
        case .integer: .integer(payloads[row])
        case .real: .real(Double(bitPattern: UInt64(truncatingIfNeeded: payloads[row])))
        case .text: .text(Int32(truncatingIfNeeded: payloads[row]))
        }
    }

    package mutating func append(_ cell: Cell) {
        switch cell {
        case .null: append(.null, 0)
        case .integer(let value): append(.integer, value)
        case .real(let value): append(.real, Int(truncatingIfNeeded: value.bitPattern))
        case .text(let code): append(code == 0 ? .null : .text, Int(code))
        }
    }

    package mutating func append(_ text: String?) { append(.text(interner.code(for: text))) }
    package mutating func append(utf8 bytes: UnsafeBufferPointer<UInt8>) {
        append(.text(interner.code(for: bytes)))
    }

    private mutating func append(_ tag: Tag, _ payload: Int) {
        tags.append(tag)
        payloads.append(payload)
    }

    /// A cell as text, numbers included.
    package func text(at row: Int) -> String? {
        switch self[row] {
        case .null: nil
        case .integer(let value): String(value)
        case .real(let value): DecimalNumber(value)?.shortest.text ?? value.description
        case .text(let code): strings[code]
        }
    }

    /// Every cell as text in composed form.
    package var texts: CodedColumn {
        var interner = interner
        var integerCodes: [Int: Int32] = [:]
        var last: (payload: Int, code: Int32)?
        let codes = tags.indices.map { row -> Int32 in
            let payload = payloads[row]
            switch tags[row] {
            case .null, .text: return Int32(truncatingIfNeeded: payload)
            case .real: return interner.code(for: text(at: row))
            case .integer:
                if let last, last.payload == payload { return last.code }
                let code = integerCodes[payload] ?? interner.code(for: String(payload))
                if integerCodes.count < 10_000 { integerCodes[payload] = code }
                last = (payload, code)
                return code
            }
        }
        return CodedColumn(codes: codes, strings: interner.table).normalized
    }

    /// The column with each distinct value replaced, such as keys by the names that they stand for.
    package func mapTexts(_ transform: (String) -> String?) -> RawColumn {
        let old = texts
        var column = RawColumn(name: name)
        let codes = old.strings.map { column.interner.code(for: $0.flatMap(transform)) }
        for code in old.codes { column.append(.text(codes[code])) }
        return column
    }

    /// The given rows alone, without the texts of the others.
    package func keeping(_ rows: [Int]) -> RawColumn {
        var column = RawColumn(name: name)
        column.holdsBinaryData = holdsBinaryData
        for row in rows {
            guard case .text(let code) = self[row] else {
                column.append(self[row])
                continue
            }
            strings.withBytes(code) { column.append(utf8: $0) }
        }
        return column
    }
}
