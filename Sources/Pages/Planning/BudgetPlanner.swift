import Ledger
import Query
import Reports
import Support

/// Checks the settings' budgets against the rows.
package struct BudgetPlanner {
    private let settings: Settings
    /// Over every row, published or not.
    private let whole: Scope
    /// Its log goes unread: faults show against all the fields, and what then fails here names a hidden one.
    private let published: Scope

    package init(settings: Settings, whole: Scope, published: Scope) {
        var (whole, published) = (whole, published)
        whole.warnsOfUnknownLabels = true
        published.log = DiagnosticLog()
        self.settings = settings
        self.whole = whole
        self.published = published
    }

    /// The budgets, over the published rows. One that has none of those would give away what was left out, so it goes
    /// too. Faults are logged.
    package func budgets() -> [Budget] {
        var lines: [[BudgetDefinition]] = []
        for definition in settings.budgets {
            // A later entry for the same thing changes its amount.
            let same = lines.firstIndex {
                ($0[0].title ?? $0[0].category?.text)
                    == (definition.title ?? definition.category?.text)
            }
            let sameCategory = lines.firstIndex {
                definition.title == nil && definition.predicate == nil && $0[0].predicate == nil
                    && $0[0].category?.text == definition.category?.text
            }
            if let index = same ?? sameCategory {
                lines[index].append(definition)
            } else {
                lines.append([definition])
            }
        }
        return lines.compactMap { entries in whole.log.attempt { try budget(entries) } }
    }

    private func budget(_ entries: [BudgetDefinition]) throws -> Budget? {
        try checkCoverTheSame(entries)
        let first = entries[0]
        var steps: [Budget.Step] = []
        for entry in entries {
            let start = try entry.from?.resolved(
                in: settings.calendar, today: whole.today, newestRow: nil
            ).first
            guard let amount = entry.amount.rounded(toScale: whole.ledger.currency.decimals),
                amount < Limits.money >> 13
            else {
                throw Diagnostic(
                    "this budget is past the limit of 2^53 minor units over the years",
                    at: entry.span)
            }
            guard !steps.contains(where: { $0.start == start }) else {
                throw Diagnostic(
                    "this budget is given twice", at: entry.span,
                    hint: "to change an amount, add a date: from: 2025-07"
                )
            }
            steps.append(
                Budget.Step(
                    start: start, amount: amount, unit: entry.interval == .year ? .year : .month))
        }

        guard let filter = try? filter(of: first, in: published) else { return nil }
        let rows = try filter.select(from: published.ledger.rows(of: .expense))
        guard !rows.isEmpty || settings.publishing.predicate == nil else { return nil }
        return Budget(
            title: first.title, category: first.category?.text, isNarrowed: first.predicate != nil,
            rows: rows,
            steps: steps)
    }

    /// A later entry changes the amount alone, so one that chooses other rows must not pass in silence.
    private func checkCoverTheSame(_ entries: [BudgetDefinition]) throws {
        let filters = try entries.map { try filter(of: $0, in: whole) }
        guard entries.count > 1 else { return }
        let rows = try filters.map { try $0.select(from: whole.ledger.rows(of: .expense)) }
        guard let other = rows.firstIndex(where: { $0 != rows[0] }) else { return }
        throw Diagnostic(
            "this budget has the name of an earlier one, but covers other expenses",
            at: entries[other].span,
            hint: "give it a title of its own")
    }

    private func filter(of budget: BudgetDefinition, in scope: Scope) throws -> Filter {
        let byCategory = try budget.category.map { category in
            let test = SourceText("category UNDER %@", at: category.span)
            return try WrittenPredicate(
                .format(test), arguments: [.typed(.text(category.text))], at: category.span)
        }
        return Filter(
            all: try [byCategory, budget.predicate].compactMap(\.self).map {
                try Filter($0, in: scope)
            })
    }

}
