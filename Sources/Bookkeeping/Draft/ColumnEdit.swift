import Ledger

/// A column while the steps of bookkeeping change it, with the reason for each change.
struct ColumnEdit: Sendable {
    /// A value and its reason, made once for all the rows that get them.
    struct Decision {
        fileprivate let value: Code
        fileprivate let reason: Int32
    }

    private var interner: StringInterner
    private var codes: [Code]
    private var reasons: [Reason?] = [nil]
    /// By row: a position in `reasons`. Like `settled`, it is empty until the first decision.
    private var reasonCodes: [Int32] = []
    /// By row: whether a step has had the last word.
    private var settled: [Bool] = []

    init(_ column: CodedColumn) {
        interner = StringInterner(column.strings)
        codes = column.codes
    }

    /// Its table may still hold values that no row has.
    var column: CodedColumn { CodedColumn(codes: codes, strings: interner.table) }

    var hasDecisions: Bool { reasons.count > 1 }

    func isSettled(_ row: Row) -> Bool { hasDecisions && settled[row] }

    func reason(for row: Row) -> Reason? { hasDecisions ? reasons[reasonCodes[row]] : nil }

    /// By row: whether it has a reason that passes.
    func rows(where test: (Reason) -> Bool) -> [Bool] {
        guard hasDecisions else { return Array(repeating: false, count: codes.count) }
        let passes = reasons.map { $0.map(test) ?? false }
        return reasonCodes.map { passes[$0] }
    }

    // MARK: Changing

    mutating func decision(_ value: String?, because reason: Reason?) -> Decision {
        if !hasDecisions {
            reasonCodes = Array(repeating: 0, count: codes.count)
            settled = Array(repeating: false, count: codes.count)
        }
        reasons.append(reason)
        return Decision(value: interner.code(for: value), reason: Int32(reasons.count - 1))
    }

    /// Changes a row whether it is settled or not.
    mutating func set(_ row: Row, to decision: Decision, settles: Bool = true) {
        codes[row] = decision.value
        reasonCodes[row] = decision.reason
        if settles { settled[row] = true }
    }

    /// Changes those of `rows` that are not settled, and settles them.
    mutating func settle(_ rows: some Sequence<Row>, on value: String?, because reason: Reason?) {
        let decision = decision(value, because: reason)
        for row in rows where !settled[row] { set(row, to: decision) }
    }

    /// Settles rows on the values that they have.
    mutating func pin(_ rows: some Sequence<Row>) {
        let hand = decision(nil, because: .hand).reason
        for row in rows { set(row, to: Decision(value: codes[row], reason: hand)) }
    }

    /// Joins a list to that of each row that is not settled, and leaves it open for more.
    mutating func add(_ list: String?, to rows: [Row], because reason: Reason) {
        let alone = decision(list, because: reason)
        // Each distinct old list is joined with the new one once.
        var joinedCodes: [Code: Code] = [0: alone.value]
        for row in rows where !settled[row] {
            let old = codes[row]
            let joined = joinedCodes[old] ?? code(joining: old, with: list)
            joinedCodes[old] = joined
            set(row, to: Decision(value: joined, reason: alone.reason), settles: false)
        }
    }

    private mutating func code(joining old: Code, with list: String?) -> Code {
        let items = CodedColumn.items(ofList: interner.table[old]) + CodedColumn.items(ofList: list)
        return interner.code(for: CodedColumn.list(of: items))
    }

    /// Opens rows again for a step that outranks the one that settled them, unless that was a hand.
    mutating func reopen(_ rows: [Row]) {
        for row in rows where isSettled(row) {
            if case .hand = reason(for: row) { continue }
            settled[row] = false
        }
    }

    func keeping(_ rows: [Row]) -> ColumnEdit {
        var edit = self
        edit.codes = rows.map { codes[$0] }
        guard hasDecisions else { return edit }
        edit.reasonCodes = rows.map { reasonCodes[$0] }
        edit.settled = rows.map { settled[$0] }
        return edit
    }
}
