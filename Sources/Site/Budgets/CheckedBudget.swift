import Ledger
import Query
import Reports
import Support

/// A budget whose entries have been checked against every row, published or not. It keeps no rows,
/// so it can pass redaction and then be applied to the published ones.
struct CheckedBudget: Sendable {
    /// An amount stays this far below the limit of money, so that its sum over the years does too.
    private static let largestAmount = Limits.money >> 13

    private let definition: BudgetDefinition
    private let steps: [Budget.Step]

    /// One for each thing that the entries are about. Logs every fault before it throws.
    static func all(from entries: [BudgetDefinition], in scope: Scope) throws -> [CheckedBudget] {
        var scope = scope
        scope.warnsOfUnknownLabels = true
        return try scope.log.attemptAll(histories(of: entries)) { history in
            try CheckedBudget(history, in: scope)
        }
    }

    /// The entries that a reader would know by one name, together and in the order written. One that
    /// names only a category joins the budget of that, under whatever title.
    private static func histories(of entries: [BudgetDefinition]) -> [[BudgetDefinition]] {
        var histories: [[BudgetDefinition]] = []
        var byName: [String?: Int] = [:]
        var byWholeCategory: [String?: Int] = [:]
        for entry in entries {
            let category = entry.category?.text
            let namesOnlyCategory = entry.title == nil && entry.predicate == nil
            if let index = byName[entry.title ?? category]
                ?? (namesOnlyCategory ? byWholeCategory[category] : nil)
            {
                histories[index].append(entry)
                continue
            }
            byName[entry.title ?? category] = histories.count
            if entry.predicate == nil, byWholeCategory[category] == nil {
                byWholeCategory[category] = histories.count
            }
            histories.append([entry])
        }
        return histories
    }

    /// `history` is not empty.
    private init(_ history: [BudgetDefinition], in scope: Scope) throws {
        try Self.checkCoverTheSameRows(history, in: scope)
        var steps: [Budget.Step] = []
        for entry in history {
            let step = try Self.step(of: entry, in: scope)
            guard !steps.contains(where: { $0.start == step.start }) else {
                throw Diagnostic(
                    "this budget is given twice", at: entry.span,
                    hint: "to change an amount, add a date: from: 2025-07")
            }
            steps.append(step)
        }
        definition = history[0]
        self.steps = steps
    }

    private static func step(of entry: BudgetDefinition, in scope: Scope) throws -> Budget.Step {
        let from = try entry.from?.resolved(in: scope.calendar, today: scope.today, newestRow: nil)
        let amount = entry.amount.rounded(toScale: scope.ledger.currency.decimals)
        guard let amount, amount < largestAmount else {
            throw Diagnostic(
                "this budget is past the limit of 2^53 minor units over the years", at: entry.span)
        }
        return Budget.Step(
            start: from?.first, amount: amount, unit: entry.unit, rollsOver: entry.rollsOver)
    }

    /// A later entry changes the amount alone, so one that picks other rows must not pass in
    /// silence.
    private static func checkCoverTheSameRows(_ history: [BudgetDefinition], in scope: Scope) throws
    {
        let filters = try history.map { try $0.filter(in: scope) }
        guard history.count > 1 else { return }
        let rows = try filters.map { try $0.select(from: scope.ledger.rows(of: .expense)) }
        guard let odd = rows.firstIndex(where: { $0 != rows[0] }) else { return }
        throw Diagnostic(
            "this budget has the name of an earlier one, but covers other expenses",
            at: history[odd].span, hint: "give it a title of its own")
    }

    /// The budget over the published rows. Nil if it would give away what was withheld: it names a
    /// hidden field, or rows were left out and it has none of the rest.
    func applied(to published: Scope, withholdsRows: Bool) throws -> Budget? {
        // Its faults showed against all the fields, so what fails here names a hidden one.
        var silent = published
        silent.log = DiagnosticLog()
        guard let filter = try? definition.filter(in: silent) else { return nil }
        let rows = try filter.select(from: published.ledger.rows(of: .expense))
        if rows.isEmpty, withholdsRows { return nil }
        return Budget(
            title: definition.title, category: definition.category?.text,
            isNarrowed: definition.predicate != nil, rows: rows, steps: steps)
    }
}
