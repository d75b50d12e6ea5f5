import Ledger
import Query
import Support

/// A site's rules, checked against its rows.
///
/// Every rule sees the rows as they were, never another rule's changes. For each field the first
/// matching rule wins, except that tags add up. So does the first split, and what its parts set wins
/// over the other rules.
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

    /// `draft` has the scope's rows. What was set by hand stays, and a row whose category was is
    /// not split. Returns the rules that match no row, and throws if a predicate fails on one.
    func apply(to draft: inout Draft) throws -> [Rule] {
        var idle: [Rule] = []
        var splitters: [Row: CheckedRule] = [:]
        let isByHand = draft.edit(of: .category)?.isSettled ?? { _ in false }
        try forEachRule { rule, matches in
            if matches.isEmpty { idle.append(rule.written) }
            for change in rule.changes { Self.make(change, of: rule, to: matches, in: &draft) }
            guard rule.split != nil else { return }
            for row in matches where splitters[row] == nil && !isByHand(row) {
                splitters[row] = rule
            }
        }
        split(splitters, in: &draft)
        return idle
    }

    private func split(_ splitters: [Row: CheckedRule], in draft: inout Draft) {
        let ledger = scope.ledger
        var weights: [Row: [Int]] = [:]
        for (row, rule) in splitters {
            weights[row] = rule.split?.amounts(of: ledger.amounts[row], in: ledger.currency)
        }
        for (row, parts) in draft.split(by: weights) {
            guard let rule = splitters[row] else { continue }
            for case (let changes, let part?) in zip(rule.partChanges, parts) {
                for change in changes {
                    draft[editing: change.field].reopen([part])
                    Self.make(change, of: rule, to: [part], in: &draft)
                }
            }
        }
    }

    private static func make(
        _ change: CheckedRule.Change, of rule: CheckedRule, to rows: [Row], in draft: inout Draft
    ) {
        if change.field == .tags {
            draft[editing: .tags].add(change.value, to: rows, because: .rule(rule.span))
        } else {
            if draft.stored.styles[change.field]?.format == .money {
                divide(change, of: rule, amongPartsIn: rows, in: &draft)
            }
            draft[editing: change.field].settle(rows, on: change.value, because: .rule(rule.span))
        }
    }

    /// Money that a rule gives to several parts of one row is meant once.
    private static func divide(
        _ change: CheckedRule.Change, of rule: CheckedRule, amongPartsIn rows: [Row],
        in draft: inout Draft
    ) {
        let ledger = draft.stored
        guard
            let units = change.value.flatMap({ DecimalNumber($0) })?.rounded(
                toScale: ledger.currency.decimals)
        else { return }
        let wholeRows = Dictionary(
            grouping: rows.filter { draft.origins[$0] == .part }, by: draft.firstPart)
        for parts in wholeRows.values where parts.count > 1 {
            let shares = units.apportioned(by: parts.map { max(1, abs(ledger.amounts[$0])) })
            for (part, share) in zip(parts, shares) {
                draft[editing: change.field].settle(
                    [part], on: ledger.currency.stored(share), because: .rule(rule.span))
            }
        }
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
