import Ledger
import Query
import Support

/// Sets fields of the rows that match a predicate.
package struct Rule: Sendable {
    package let condition: WrittenPredicate
    package let changes: [(field: SourceText, value: Argument)]

    package init(condition: WrittenPredicate, changes: [(field: SourceText, value: Argument)]) {
        self.condition = condition
        self.changes = changes
    }
}

package enum Rules {
    private static let fixedFields: Set<Field> = [.id, .date, .amount, .currency, .originalAmount]

    /// The scope's ledger with the rules applied. Every rule sees the rows as they were; for each field the first
    /// matching rule wins, and tags add up. `pinned` lists the rows whose field the user set by hand.
    package static func apply(_ rules: [Rule], in scope: Scope, pinned: [Field: [Row]] = [:]) throws
        -> Ledger
    {
        guard !rules.isEmpty else { return scope.ledger }
        let ledger = scope.ledger
        let checked = rules.compactMap { rule in
            let filter = scope.log.attempt { try Filter(rule.condition, in: scope) }
            let changes = rule.changes.compactMap { change in
                scope.log.attempt { try check(change, in: ledger) }
            }
            return filter.map { (filter: $0, changes: changes) }
        }
        try scope.log.stopIfFailed()

        var edits: [Field: ColumnEdit] = [:]
        let everyRow = ledger.rows(of: nil)
        // In batches, so that many broad rules do not hold all their matches at once.
        for start in stride(from: 0, to: rules.count, by: 64) {
            let batch = Array(start..<min(start + 64, rules.count))
            for (index, rows) in zip(
                batch, try batch.parallelMap { try checked[$0].filter.select(from: everyRow) })
            {
                if rows.isEmpty, scope.givesAdvice {
                    scope.log.advise("this rule matches no row", at: rules[index].condition.span)
                }
                for (field, value) in checked[index].changes {
                    edits[
                        field, default: ColumnEdit(ledger.coded(field), pinned: pinned[field] ?? [])
                    ]
                    .set(value, at: rows, addsUp: field == .tags)
                }
            }
        }
        return ledger.replacing(
            Dictionary(uniqueKeysWithValues: edits.map { ($0, .coded($1.result, ledger[$0].type)) })
        )
    }

    private static func check(_ change: (field: SourceText, value: Argument), in ledger: Ledger)
        throws -> (
            Field, String?
        )
    {
        let field = try ledger.field(named: change.field.text, at: change.field.span)
        guard !fixedFields.contains(field) else {
            throw Diagnostic("a rule cannot set \(field.name)", at: change.field.span)
        }
        let type = ledger[field].type
        func stored(_ argument: Argument) throws -> String? {
            switch argument {
            case .typed(let value): return value.stored
            case .list(let items, _) where type == .list:
                return CodedColumn.list(of: try items.compactMap(stored))
            case .list(_, let span):
                throw Diagnostic("\(field.name) takes one value, not a list", at: span)
            case .scalar(let source, _):
                if field == .kind, Kind(rawValue: source.text) == nil {
                    throw Diagnostic.unknown(
                        "kind", source.text, among: Kind.allCases.map(\.rawValue), at: source.span)
                }
                return try Value(source, as: type == .list ? .text : type).stored
            }
        }
        return (field, try stored(change.value))
    }
}

/// A column while rules change it.
private struct ColumnEdit {
    private var interner = StringInterner()
    private var codes: [Int32]
    private var isSettled: [Bool]

    init(_ column: CodedColumn, pinned: [Row]) {
        var interner = StringInterner()
        let newCodes = column.strings.indices.map { code in
            code == 0 ? 0 : column.strings.withBytes(code) { interner.code(for: $0) }
        }
        self.interner = interner
        codes = column.codes.map { newCodes[$0] }
        isSettled = Array(repeating: false, count: codes.count)
        for row in pinned { isSettled[row] = true }
    }

    /// The column, without the values that rules have replaced everywhere.
    var result: CodedColumn {
        CodedColumn(codes: codes, strings: interner.table).keeping(Array(0..<Row(codes.count)))
    }

    mutating func set(_ value: String?, at rows: [Row], addsUp: Bool) {
        var sums: [Int32: Int32] = [0: interner.code(for: value)]
        for row in rows.lazy.map(Int.init) where !isSettled[row] {
            let old = addsUp ? codes[row] : 0
            if sums[old] == nil {
                let items =
                    CodedColumn.items(ofList: interner.table[old])
                    + CodedColumn.items(ofList: value)
                sums[old] = interner.code(for: CodedColumn.list(of: items))
            }
            codes[row] = sums[old] ?? 0
            isSettled[row] = !addsUp
        }
    }
}
