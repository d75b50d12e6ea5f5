import Ledger

/// A column of cells, packed. Equal texts share a code, so each is interpreted once.
package struct RawColumn: Sendable {
    private enum NumberKind: UInt8 {
        case none, integer, real
    }

    package var name: String
    /// Whether any cell was binary data, which makes the column useless as a field.
    package var holdsBinaryData = false
    /// Set before it is filled, if no text can come twice. None is then looked up.
    var holdsKeys = false
    package private(set) var count = 0

    // Most columns hold only texts or only numbers, so these end with the last cell of their sort.
    private var codes: [Code] = []
    private var numberKinds: [NumberKind] = []
    /// An integer, or the bits of a float.
    private var numbers: [Int] = []
    private var interner = StringInterner()

    package init(name: String) {
        self.name = name
    }

    package init(name: String, texts: some Sequence<String?>) {
        self.name = name
        for text in texts { append(text) }
    }

    package init(name: String, _ texts: CodedColumn) {
        self.name = name
        count = texts.codes.count
        codes = texts.codes
        interner = StringInterner(texts.strings)
    }

    /// The distinct texts of the cells that hold text.
    package var strings: StringTable { interner.table }

    /// Nil unless every cell holds one.
    package var integers: [Int]? {
        numbers.count == count && numberKinds.allSatisfy { $0 == .integer } ? numbers : nil
    }

    package var isAllIntegers: Bool { integers != nil }
    var isAllNumbers: Bool { numbers.count == count && !numberKinds.contains(.none) }
    package var holdsNumbers: Bool { !numbers.isEmpty }

    // MARK: Adding cells

    package mutating func append(_ cell: Cell) {
        switch cell {
        case .null, .text(StringTable.nilCode): break
        case .integer(let value): append(.integer, bits: value)
        case .real(let value): append(.real, bits: Int(truncatingIfNeeded: value.bitPattern))
        case .text(let code):
            while codes.count < count { codes.append(StringTable.nilCode) }
            codes.append(code)
        }
        count += 1
    }

    package mutating func append(_ text: String?) {
        append(.text(interner.code(for: text)))
    }

    package mutating func append(utf8 bytes: UnsafeBufferPointer<UInt8>) {
        append(.text(holdsKeys ? interner.newCode(for: bytes) : interner.code(for: bytes)))
    }

    private mutating func append(_ kind: NumberKind, bits: Int) {
        while numbers.count < count {
            numberKinds.append(.none)
            numbers.append(0)
        }
        numberKinds.append(kind)
        numbers.append(bits)
    }

    // MARK: Reading cells

    @inline(__always)
    package subscript(row: Int) -> Cell {
        if code(at: row) != StringTable.nilCode { return .text(codes[row]) }
        return switch row < numbers.count ? numberKinds[row] : .none {
        case .none: .null
        case .integer: .integer(numbers[row])
        case .real: .real(Double(bitPattern: UInt64(truncatingIfNeeded: numbers[row])))
        }
    }

    private func code(at row: Int) -> Code { row < codes.count ? codes[row] : StringTable.nilCode }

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
        if !holdsNumbers, codes.count == count {
            return CodedColumn(codes: codes, strings: strings).normalized
        }
        var interner = interner
        var integerCodes = IntegerCodes()
        let codes = (0..<count).map { row -> Code in
            switch self[row] {
            case .null: StringTable.nilCode
            case .text(let code): code
            case .real: interner.code(for: text(at: row))
            case .integer(let value): integerCodes.code(for: value, in: &interner)
            }
        }
        return CodedColumn(codes: codes, strings: interner.table).normalized
    }

    /// Every cell as text, provided that `isReadable` holds for each distinct one.
    /// Otherwise throws `UnreadableCells`, which says that they are not what was `expected`.
    func texts(expecting expected: String, isReadable: (String?) -> Bool) throws -> CodedColumn {
        let texts = texts
        let verdicts = texts.strings.map(isReadable)
        guard verdicts.contains(false) else { return texts }
        let faultyRows = texts.codes.indices.filter { !verdicts[texts.codes[$0]] }
        try UnreadableCells.check(faultyRows, of: self, expected: expected)
        return texts
    }

    // MARK: Making other columns

    func named(_ name: String) -> RawColumn {
        var column = self
        column.name = name
        return column
    }

    /// The column with each distinct value replaced, such as keys by the names that they stand for.
    package func mapTexts(_ transform: (String) -> String?) -> RawColumn {
        RawColumn(name: name, texts.mapValues { $0.flatMap(transform) })
    }

    /// The given rows alone, without the texts of the others.
    package func keeping(_ rows: [Int]) -> RawColumn {
        let texts = CodedColumn(picking: codes.isEmpty ? [] : rows.map(code), from: strings)
        var column = RawColumn(name: name, texts)
        column.holdsBinaryData = holdsBinaryData
        if holdsNumbers {
            // The codes are in place. This adds the numbers beside them, from the first row on.
            column.count = 0
            for row in rows {
                if case .text = self[row] { column.append(.null) } else { column.append(self[row]) }
            }
        }
        column.count = rows.count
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
    /// The latest integer of each slot. Its low bits pick the slot, so the count is a power of two.
    private var recent = [(integer: Int, code: Code)?](repeating: nil, count: 2048)

    mutating func code(for integer: Int, in interner: inout StringInterner) -> Code {
        let slot = integer & (recent.count - 1)
        if let known = recent[slot], known.integer == integer { return known.code }
        let code = interner.code(for: String(integer))
        recent[slot] = (integer, code)
        return code
    }
}
