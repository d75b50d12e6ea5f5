import Definitions
import Diagnostics
import Ledger
import Query
import Reports

extension Site {
    /// The budgets, over the published rows. One that has none of those would give away what was left out, so it goes
    /// too. Faults are logged.
    func budgets(over published: Ledger, of whole: Ledger) -> [Budget] {
        var lines: [[BudgetDefinition]] = []
        for definition in settings.budgets {
            // A later entry for the same thing changes its amount.
            let same = lines.firstIndex {
                ($0[0].title ?? $0[0].category?.text) == (definition.title ?? definition.category?.text)
            }
            let sameCategory = lines.firstIndex {
                definition.title == nil && definition.predicate == nil && $0[0].predicate == nil
                    && $0[0].category?.text == definition.category?.text
            }
            if let index = same ?? sameCategory { lines[index].append(definition) } else { lines.append([definition]) }
        }
        return lines.compactMap { entries in log.attempt { try budget(entries, over: published, of: whole) } }
    }

    private func budget(_ entries: [BudgetDefinition], over published: Ledger, of whole: Ledger) throws -> Budget? {
        try checkCoverTheSame(entries, in: whole)
        let first = entries[0]
        var steps: [Budget.Step] = []
        for entry in entries {
            let start = try entry.from?.resolved(in: settings.calendar, today: today, newestRow: nil).first
            guard let amount = entry.amount.rounded(toScale: whole.currency.decimals), amount < Limits.money >> 13
            else {
                throw Diagnostic("this budget is past the limit of 2^53 minor units over the years", at: entry.span)
            }
            guard !steps.contains(where: { $0.start == start }) else {
                throw Diagnostic(
                    "this budget is given twice", at: entry.span, hint: "to change an amount, add a date: from: 2025-07"
                )
            }
            steps.append(Budget.Step(start: start, amount: amount, unit: entry.interval == .year ? .year : .month))
        }
        if let category = first.category { warnIfUnknown(category, in: whole) }

        // Faults show against all the fields. What then fails against the published ones names a hidden field.
        guard let filter = try? filter(of: first, over: published, log: DiagnosticLog()) else { return nil }
        let rows = try filter.select(from: published.rows(of: .expense))
        guard !rows.isEmpty || settings.publishing.predicate == nil else { return nil }
        return Budget(
            title: first.title, category: first.category?.text, isNarrowed: first.predicate != nil, rows: rows,
            steps: steps)
    }

    /// A later entry changes the amount alone, so one that chooses other rows must not pass in silence.
    private func checkCoverTheSame(_ entries: [BudgetDefinition], in ledger: Ledger) throws {
        let filters = try entries.map { try filter(of: $0, over: ledger, log: log) }
        guard entries.count > 1 else { return }
        let rows = try filters.map { try $0.select(from: ledger.rows(of: .expense)) }
        guard let other = rows.firstIndex(where: { $0 != rows[0] }) else { return }
        throw Diagnostic(
            "this budget has the name of an earlier one, but covers other expenses", at: entries[other].span,
            hint: "give it a title of its own")
    }

    private func filter(of budget: BudgetDefinition, over ledger: Ledger, log: DiagnosticLog) throws -> Filter {
        var scope = scope(over: ledger)
        scope.log = log
        let byCategory = try budget.category.map { category in
            let test = SourceText("category UNDER %@", at: category.span)
            return try WrittenPredicate(.format(test), arguments: [.typed(.text(category.text))], at: category.span)
        }
        return Filter(all: try [byCategory, budget.predicate].compactMap(\.self).map { try Filter($0, in: scope) })
    }

    private func warnIfUnknown(_ category: SourceText, in ledger: Ledger) {
        let strings = ledger.coded(.category).strings
        let known = Set((1..<Int32(strings.count)).flatMap { CategoryPath.lineage(strings[$0] ?? "") }).sorted()
        guard !known.contains(category.text) else { return }
        let nearest =
            known.first { CategoryPath.levels($0).last == category.text }
            ?? Spelling.nearest(to: category.text, among: known)
        log.warn(
            "no row has the category \(category.text.quoted)", at: category.span,
            hint: nearest.map { "did you mean \($0.quoted)?" } ?? Spelling.hint(for: category.text, among: known))
    }
}
