import Ledger
import Support

/// What `check` says about the rows themselves: what has no category, which categories look like
/// one, and how fresh the dates are.
package struct DataAdvice {
    /// What was spent without a category under one stored name.
    private struct PayeeTotal {
        let name: Code
        let total: Int
    }

    private static let mostSuggestedRules = 10

    private let books: Books
    private let today: Day
    private let log: DiagnosticLog

    private var ledger: Ledger { books.ledger }

    package init(on books: Books, today: Day, log: DiagnosticLog) {
        self.books = books
        self.today = today
        self.log = log
    }

    package func report() {
        reportUncategorized()
        reportLookalikeCategories()
        reportFutureRows()
        reportNewestRow()
    }

    // MARK: Categories

    private func reportUncategorized() {
        let categories = ledger.coded(.category)
        let rows = ledger.rows(of: .expense).filter { row in
            categories.strings.isBlank(categories.codes[row])
        }
        guard !rows.isEmpty else { return }

        let payees = payeesByTotal(among: rows).prefix(Self.mostSuggestedRules)
        let introduction = """
            for the largest payees, add these rules to expense-site.yml \
            with categories in place of 'Other':
            """
        let rules = SuggestedRules(introduction: [introduction], yaml: payees.flatMap(rule))
        let total = money(ledger.total(of: rows))
        let verb = rows.count == 1 ? "is" : "are"
        log.advise(
            "\(rows.count.counted("expense")) for \(total) \(verb) uncategorized",
            hint: payees.isEmpty ? nil : rules.hint)
    }

    /// The largest first. Rows without a name are left out.
    private func payeesByTotal(among rows: [Row]) -> [PayeeTotal] {
        let names = books.storedNames
        let amounts = ledger.amounts
        var totals: [Code: Int] = [:]
        for row in rows where !names.strings.isBlank(names.codes[row]) {
            totals[names.codes[row], default: 0] += amounts[row]
        }
        let payees = totals.map { name, total in PayeeTotal(name: name, total: total) }
        return payees.sorted { left, right in
            left.total != right.total ? left.total > right.total : left.name < right.name
        }
    }

    private func rule(for payee: PayeeTotal) -> [String] {
        let name = books.storedNames.strings[payee.name] ?? ""
        return [
            "- if: name == %@    # \(money(payee.total))",
            "  arguments: [\(name.jsonQuoted)]",
            "  set: {category: Other}",
        ]
    }

    private func money(_ amount: Int) -> String {
        "\(ledger.currency.text(amount)) \(ledger.currency.code)"
    }

    private func reportLookalikeCategories() {
        let spellings = Dictionary(grouping: ledger.categoryPaths) { path in
            Folding.letterCase.apply(to: path).filter { !$0.isWhitespace }
        }
        let lookalikes = spellings.values.filter { $0.count > 1 }
        for paths in lookalikes.sorted(by: { $0.lexicographicallyPrecedes($1) }) {
            let names = paths.map(\.quoted).joined(separator: " and ")
            log.advise(
                "the categories \(names) differ only in case or spaces",
                hint: "they are totalled apart: rename one in the database, or with a rule")
        }
    }

    // MARK: Dates

    private func reportFutureRows() {
        let future = ledger.rows(of: nil, in: Period(first: today + 1, last: nil))
        guard let last = future.last else { return }
        let verb = future.count == 1 ? "lies" : "lie"
        let lastDay = ledger.days[last].iso
        let id = ledger[.id][last].stored ?? ""
        log.advise(
            "\(future.count.counted("row")) \(verb) in the future, up to \(lastDay) (id \(id))")
    }

    private func reportNewestRow() {
        guard let newest = ledger.newestDay(of: nil, upTo: today) else { return }
        let ageInDays: Int = today - newest
        let age = ageInDays == 0 ? "today" : "\(ageInDays.counted("day")) ago"
        log.advise("the newest row is from \(newest.iso), \(age)")
    }
}
