import Ledger
import Query
import Support

/// A site's rules, checked against its rows.
///
/// Every rule sees the rows as they were, never another rule's changes. For each field the first
/// matching rule wins, except that tags add up.
struct Rulebook {
    /// Rules are matched on every core, but only so many at a time, so that many broad rules do not
    /// hold all their matches at once.
    private static let batchSize = 64

    private let rules: [CheckedRule]
    private let scope: Scope

    /// Logs the faults of every rule before it throws.
    init(_ rules: [Rule], in scope: Scope) throws {
        self.rules = try scope.log.attemptAll(rules) { try CheckedRule($0, in: scope) }
        self.scope = scope
    }

    /// The scope's ledger with the rules applied. `pinned` lists the rows whose field the user set
    /// by hand, which no rule changes. Throws if a predicate fails on some row.
    func applied(sparing pinned: [Field: [Row]]) throws -> Ledger {
        let ledger = scope.ledger
        guard !rules.isEmpty else { return ledger }

        var edits: [Field: ColumnEdit] = [:]
        func newEdit(of field: Field) -> ColumnEdit {
            ColumnEdit(ledger.coded(field), pinned: pinned[field] ?? [], addsUp: field == .tags)
        }
        try forEachRule { rule, matches in
            if matches.isEmpty, scope.givesAdvice {
                scope.log.advise("this rule matches no row", at: rule.span)
            }
            for change in rule.changes {
                let field = change.field
                edits[field, default: newEdit(of: field)].write(change.value, to: matches)
            }
        }

        var changed: [Field: Column] = [:]
        for (field, edit) in edits { changed[field] = .coded(edit.result, ledger[field].type) }
        return ledger.replacing(changed)
    }

    /// Calls `body` with each rule and the rows that it matches, in the order of the rules.
    private func forEachRule(_ body: (CheckedRule, [Row]) -> Void) throws {
        let everyRow = scope.ledger.rows(of: nil)
        for start in stride(from: 0, to: rules.count, by: Self.batchSize) {
            let batch = Array(rules[start...].prefix(Self.batchSize))
            let matches = try batch.parallelMap { rule in try rule.filter.select(from: everyRow) }
            for (rule, rows) in zip(batch, matches) { body(rule, rows) }
        }
    }
}
