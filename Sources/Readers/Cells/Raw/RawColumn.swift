import Ledger

/// A column of cells, packed. Equal texts share a code, so each is interpreted once.
package struct RawColumn: Sendable {
    private enum Tag: UInt8 {
        case null, integer, real, text
    }

    package var name: String
    /// Whether any cell was binary data, which makes the column useless as a field.
    package var holdsBinaryData = false
    private var tags: [Tag] = []
    /// Each cell's integer, the bits of its float, or the code of its text.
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
    /// The distinct texts of the cells that hold text.
    package var strings: StringTable { interner.table }
    package var isAllIntegers: Bool { tags.allSatisfy { $0 == .integer } }
    package var holdsNumbers: Bool { tags.contains { $0 == .integer || $0 == .real } }

    // MARK: Adding cells

    package mutating func append(_ cell: Cell) {
        switch cell {
        case .null: append(.null, payload: 0)
        case .integer(let value): append(.integer, payload: value)
        case .real(let value): append(.real, payload: Int(truncatingIfNeeded: value.bitPattern))
        case .text(let code): append(code == 0 ? .null : .text, payload: Int(code))
        }
    }

    package mutating func append(_ text: String?) {
        append(.text(interner.code(for: text)))
    }

    package mutating func append(utf8 bytes: UnsafeBufferPointer<UInt8>) {
        append(.text(interner.code(for: bytes)))
    }

    private mutating func append(_ tag: Tag, payload: Int) {
        tags.append(tag)
        payloads.append(payload)
    }

    // MARK: Reading cells

    package subscript(row: Int) -> Cell {
        switch tags[row] {
        case .null: .null
        case .integer: .integer(payloads[row])
        case .real: .real(Double(bitPattern: UInt64(truncatingIfNeeded: payloads[row])))
        case .text: .text(Code(truncatingIfNeeded: payloads[row]))
        }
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
        var integerCodes = IntegerCodes()
        let codes = tags.indices.map { row -> Code in
            switch tags[row] {
            case .null, .text: Code(truncatingIfNeeded: payloads[row])
            case .real: interner.code(for: text(at: row))
            case .integer: integerCodes.code(for: payloads[row], in: &interner)
            }
        }
        return CodedColumn(codes: codes, strings: interner.table).normalized
    }

    /// Every cell as text, provided that `isReadable` holds for each distinct one.
    /// Otherwise throws `UnreadableCells`, which says that they are not what was `expected`.
    func texts(expecting expected: String, isReadable: (String?) -> Bool) throws -> CodedColumn {
        let texts = texts
        let verdicts = texts.strings.map(isReadable)
        let faultyRows = texts.codes.indices.filter { !verdicts[texts.codes[$0]] }
        try UnreadableCells.check(faultyRows, of: self, expected: expected)
        return texts
    }

    // MARK: Making other columns

    /// The column with each distinct value replaced, such as keys by the names that they stand for.
    package func mapTexts(_ transform: (String) -> String?) -> RawColumn {
        let old = texts
        var column = RawColumn(name: name)
        let newCodes = old.strings.map { column.interner.code(for: $0.flatMap(transform)) }
        for code in old.codes { column.append(.text(newCodes[code])) }
        return column
    }

    /// The given rows alone, without the texts of the others.
    package func keeping(_ rows: [Int]) -> RawColumn {
        var column = RawColumn(name: name)
        column.holdsBinaryData = holdsBinaryData
        for row in rows {
            if case .text(let code) = self[row] {
                strings.withBytes(code) { column.append(utf8: $0) }
            } else {
                column.append(self[row])
            }
        }
        return column
    }

    /// The column as text, with the cell of `other` in each row where its own is blank.
    func fillingBlanks(from other: RawColumn) -> RawColumn {
        replacingTexts { row, own in CellWords.isBlank(own) ? other.text(at: row) : own }
    }

    /// The column with a new text for each row.
    func replacingTexts(_ replacement: (_ row: Int, _ text: String?) -> String?) -> RawColumn {
        var column = RawColumn(name: name)
        for row in 0..<count { column.append(replacement(row, text(at: row))) }
        return column
    }
}

/// Spares a column of keys or flags the cost of writing out the same integer in row after row.
private struct IntegerCodes {
    /// A column with more distinct integers than this seldom repeats them.
    private static let mostRemembered = 10_000

    private var known: [Int: Code] = [:]
    private var lastInteger: Int?
    private var lastCode: Code = 0

    mutating func code(for integer: Int, in interner: inout StringInterner) -> Code {
        if integer == lastInteger { return lastCode }
        let code = known[integer] ?? interner.code(for: String(integer))
        if known.count < Self.mostRemembered { known[integer] = code }
        lastInteger = integer
        lastCode = code
        return code
    }
}
