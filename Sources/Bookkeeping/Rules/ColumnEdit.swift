import Ledger

/// A column while rules change it.
struct ColumnEdit {
    /// Whether a new value joins a row's list, instead of taking the place of the old one.
    private let addsUp: Bool
    private var interner: StringInterner
    private var codes: [Code]
    /// By row: whether the user or an earlier rule has had the last word.
    private var isSettled: [Bool]

    init(_ column: CodedColumn, pinned: [Row], addsUp: Bool) {
        let strings = column.strings
        var interner = StringInterner()
        var newCodes = [Code](repeating: 0, count: strings.count)
        for code in strings.textCodes {
            newCodes[code] = strings.withBytes(code) { interner.code(for: $0) }
        }
        self.addsUp = addsUp
        self.interner = interner
        codes = column.codes.map { newCodes[$0] }
        isSettled = Array(repeating: false, count: codes.count)
        for row in pinned { isSettled[row] = true }
    }

    /// The column, without the values that rules have replaced everywhere.
    var result: CodedColumn {
        let everyRow = Array(0..<Row(codes.count))
        return CodedColumn(codes: codes, strings: interner.table).keeping(everyRow)
    }

    /// Changes those of `rows` that are not settled.
    mutating func write(_ value: String?, to rows: [Row]) {
        if addsUp {
            add(value, to: rows)
        } else {
            settle(rows, on: value)
        }
    }

    private mutating func settle(_ rows: [Row], on value: String?) {
        let code = interner.code(for: value)
        for row in rows where !isSettled[row] {
            codes[row] = code
            isSettled[row] = true
        }
    }

    private mutating func add(_ list: String?, to rows: [Row]) {
        // Each distinct old list is joined with the new one once. Nil just becomes the new one.
        var joinedCodes: [Code: Code] = [0: interner.code(for: list)]
        for row in rows where !isSettled[row] {
            let old = codes[row]
            if let joined = joinedCodes[old] {
                codes[row] = joined
            } else {
                codes[row] = code(joining: old, with: list)
                joinedCodes[old] = codes[row]
            }
        }
    }

    private mutating func code(joining old: Code, with list: String?) -> Code {
        let items = CodedColumn.items(ofList: interner.table[old]) + CodedColumn.items(ofList: list)
        return interner.code(for: CodedColumn.list(of: items))
    }
}
