import Support

/// A column that keeps each distinct value once, as text, and a code per row. Work on values is
/// done once per code, so a million rows of a hundred payees cost a hundred calls.
@usableFromInline
package struct CodedColumn: Sendable {
    /// By row.
    @usableFromInline package let codes: [Code]
    @usableFromInline package let strings: StringTable
    private let foldedStrings = Memo<Folding, StringTable>()

    package init(codes: [Code], strings: StringTable) {
        self.codes = codes
        self.strings = strings
    }

    package init(repeating text: String?, count: Int) {
        var interner = StringInterner()
        let code = interner.code(for: text)
        self.init(codes: Array(repeating: code, count: count), strings: interner.table)
    }

    package init(_ texts: some Sequence<String?>) {
        var interner = StringInterner()
        let codes = texts.map { interner.code(for: $0) }
        self.init(codes: codes, strings: interner.table)
    }

    package subscript(row: Row) -> String? { strings[codes[row]] }

    /// Instant for a copy. The same texts under other codes do not count.
    package func isSame(as other: CodedColumn) -> Bool {
        codes == other.codes && strings == other.strings
    }

    /// For each row, the first row of `keys` that has the same text.
    package func rows(in keys: CodedColumn) -> [Row?] {
        var rowOfKey = [Row?](repeating: nil, count: keys.strings.count)
        for row in keys.codes.indices.reversed() { rowOfKey[keys.codes[row]] = Row(row) }
        var known = StringInterner(keys.strings)
        let rowOfText = strings.indices.map { code -> Row? in
            guard code != StringTable.nilCode else { return nil }
            let key = strings.withBytes(code) { known.code(for: $0) }
            return key < rowOfKey.count ? rowOfKey[key] : nil
        }
        return codes.map { rowOfText[$0] }
    }

    /// Whether a row has the same bytes in both columns. Nil counts as empty.
    package func hasSameText(as other: CodedColumn, at row: Row) -> Bool {
        other.strings.withBytes(other.codes[row]) { strings.string(codes[row], equals: $0) }
    }

    /// What `transform` makes of each row's value. It runs once for each distinct value, nil
    /// included.
    @inlinable
    package func perRow<Result>(_ transform: (String?) throws -> Result) rethrows -> [Result] {
        let resultsByCode = try strings.map(transform)
        return codes.map { resultsByCode[$0] }
    }

    /// The strings under the same codes, folded. Each folding is worked out once.
    package func strings(folded folding: Folding) -> StringTable {
        guard !folding.isEmpty else { return strings }
        return foldedStrings.value(for: folding) { folding.apply(to: strings) }
    }

    /// The column with each distinct value, nil included, replaced. Values that become equal share
    /// a code.
    package func mapValues(_ transform: (String?) throws -> String?) rethrows -> CodedColumn {
        var interner = StringInterner()
        let newCodes = try strings.map { text in interner.code(for: try transform(text)) }
        return CodedColumn(codes: codes.map { newCodes[$0] }, strings: interner.table)
    }

    /// The column with valid UTF-8 in composed form.
    package var normalized: CodedColumn {
        strings.isAllASCII || strings.textCodes.allSatisfy(isNormalized)
            ? self : mapValues { $0?.normalized }
    }

    private func isNormalized(_ code: Code) -> Bool {
        guard !strings.isASCII(code), let text = strings[code] else { return true }
        return strings.string(code, equals: Array(text.normalized.utf8))
    }
}

// MARK: Some of the rows

extension CodedColumn {
    /// With this many values in the table for each row that is kept, a dictionary of new codes is
    /// quicker than an array with a slot for every value.
    private static var sparseValuesPerRow: Int { 256 }

    /// The given rows alone, with a table of only their values, numbered in order of appearance.
    package func keeping(_ rows: [Row]) -> CodedColumn {
        let codes = codes
        return Self.renumbered(count: rows.count, in: strings) { codes[rows[$0]] }
    }

    /// A row for each of `picked`, with a table of only their values, numbered in the same way.
    package init(picking picked: [Code], from strings: StringTable) {
        let column = Self.renumbered(count: picked.count, in: strings) { picked[$0] }
        self.init(codes: column.codes, strings: column.strings)
    }

    @inline(__always)
    private static func renumbered(count: Int, in strings: StringTable, code: (Int) -> Code)
        -> CodedColumn
    {
        var kept = [StringTable.nilCode]
        let codes: [Code]
        if count * sparseValuesPerRow < strings.count {
            var newCodes = [StringTable.nilCode: StringTable.nilCode]
            codes = (0..<count).map { index in
                let old = code(index)
                if let known = newCodes[old] { return known }
                newCodes[old] = Code(kept.count)
                kept.append(old)
                return Code(kept.count - 1)
            }
        } else {
            let unseen: Code = -1
            var newCodes = [Code](repeating: unseen, count: strings.count)
            newCodes[StringTable.nilCode] = StringTable.nilCode
            codes = Array(unsafeUninitializedCapacity: count) { codes, filled in
                newCodes.withUnsafeMutableBufferPointer { newCodes in
                    for index in 0..<count {
                        let old = Int(code(index))
                        if newCodes[old] == unseen {
                            newCodes[old] = Code(kept.count)
                            kept.append(Code(old))
                        }
                        codes[index] = newCodes[old]
                    }
                }
                filled = count
            }
        }
        return CodedColumn(codes: codes, strings: strings.keeping(kept.dropFirst()))
    }
}

// MARK: Lists as text

extension CodedColumn {
    private static let unitSeparator: Unicode.Scalar = "\u{1F}"

    /// Separates the items of a list in its text.
    package static let listSeparator = Character(unitSeparator)

    /// The items in a list's text. Nil has none.
    package static func items(ofList text: String?) -> [String] {
        guard let text else { return [] }
        return text.unicodeScalars.split(separator: unitSeparator).map { String($0) }
    }

    /// A list's text, without blank or repeated items. An empty list is nil.
    package static func list(of items: [String]) -> String? {
        var seen: Set<String> = []
        let kept = items.filter { item in !item.isEmpty && seen.insert(item).inserted }
        return kept.isEmpty ? nil : kept.joined(separator: String(listSeparator))
    }
}
