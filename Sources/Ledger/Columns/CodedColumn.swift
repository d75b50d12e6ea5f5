import Support

/// A column that keeps each distinct value once, as text, and a code per row. Work on values is done once per code.
package struct CodedColumn: Sendable {
    /// Separates the items of a list in its text.
    package static let listSeparator: Character = "\u{1F}"

    package let codes: [Int32]
    package let strings: StringTable
    private let foldedStrings = Memo<Folding, StringTable>()

    package init(codes: [Int32], strings: StringTable) {
        self.codes = codes
        self.strings = strings
    }

    package init(repeating text: String?, count: Int) {
        var interner = StringInterner()
        self.init(
            codes: Array(repeating: interner.code(for: text), count: count), strings: interner.table
        )
    }

    package init(_ texts: some Sequence<String?>) {
        var interner = StringInterner()
        self.init(codes: texts.map { interner.code(for: $0) }, strings: interner.table)
    }

    package subscript(row: Row) -> String? { strings[codes[row]] }

    /// What `transform` makes of each row's value. It runs once for each distinct value, nil included.
    @inlinable
    package func perRow<Result>(_ transform: (String?) throws -> Result) rethrows -> [Result] {
        let results = try strings.map(transform)
        return codes.map { results[$0] }
    }

    package func strings(folded folding: Folding) -> StringTable {
        folding.isEmpty ? strings : foldedStrings.value(for: folding) { folding.apply(to: strings) }
    }

    /// The column with each distinct value, nil included, replaced.
    package func mapValues(_ transform: (String?) throws -> String?) rethrows -> CodedColumn {
        var interner = StringInterner()
        let newCodes = try strings.map { interner.code(for: try transform($0)) }
        return CodedColumn(codes: codes.map { newCodes[$0] }, strings: interner.table)
    }

    /// The column with valid UTF-8 in composed form.
    package var normalized: CodedColumn {
        let isClean = strings.textCodes.allSatisfy { code in
            strings.isASCII(code)
                || strings.string(code, equals: Array((strings[code] ?? "").normalized.utf8))
        }
        return isClean ? self : mapValues { $0?.normalized }
    }

    /// The given rows alone, with a table of only their values, numbered in order of appearance.
    package func keeping(_ rows: [Row]) -> CodedColumn {
        let (localCodes, originals) = renumbered(rows)
        var table = StringTable()
        for code in originals.dropFirst() { strings.withBytes(code) { table.append($0) } }
        return CodedColumn(codes: localCodes, strings: table)
    }

    private func renumbered(_ rows: [Row]) -> (codes: [Int32], originals: [Int32]) {
        var originals: [Int32] = [0]
        func assign(_ local: inout Int32, _ code: Int32) -> Int32 {
            if local == 0, code != 0 {
                local = Int32(originals.count)
                originals.append(code)
            }
            return local
        }
        // A few rows of a huge table must not pay for a slot per value.
        if rows.count * 64 < strings.count {
            var locals: [Int32: Int32] = [:]
            return (rows.map { assign(&locals[codes[$0], default: 0], codes[$0]) }, originals)
        }
        var locals = [Int32](repeating: 0, count: strings.count)
        var renumbered = rows
        for index in renumbered.indices {
            let code = codes[renumbered[index]]
            let local = locals[code]
            renumbered[index] = local != 0 || code == 0 ? local : assign(&locals[code], code)
        }
        return (renumbered, originals)
    }

    package static func items(ofList text: String?) -> [String] {
        (text ?? "").unicodeScalars.split(separator: "\u{1F}").map { String($0) }
    }

    /// A list's text, without blank or repeated items. An empty list is nil.
    package static func list(of items: [String]) -> String? {
        var seen: Set<String> = [""]
        let kept = items.filter { seen.insert($0).inserted }
        return kept.isEmpty ? nil : kept.joined(separator: String(listSeparator))
    }
}
