import Ledger
import Support

/// What `check` says about the rows themselves: what has no category, which categories look like
/// one, and how fresh the dates are.
package struct DataAdvice {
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

        let introduction = [
            "expense-site review asks about each merchant, the largest first",
            "or add these rules to expense-site.yml with categories in place of 'Other':",
        ]
        let yaml = rules(for: books.uncategorizedRows)
        let hint = SuggestedRules(introduction: introduction, yaml: yaml).hint
        let verb = rows.count == 1 ? "is" : "are"
        log.advise(
            "\(rows.count.counted("expense")) for \(books.money(ledger.total(of: rows))) \(verb) uncategorized",
            hint: yaml.isEmpty ? introduction[0] : hint)
    }

    /// For the largest payees. One that has other rows too gets no rule, which would change those.
    private func rules(for rows: [Row]) -> [String] {
        let isRenamed = books.draft.edit(of: .name) != nil || ledger.payeeField == .name
        let names = books.storedNames
        let merchants = books.merchants
        let byMerchant = !isRenamed && rows.contains { names[$0] != merchants[$0] }
        let payees = byMerchant ? merchants : names
        var rowCounts = [Int](repeating: 0, count: payees.strings.count)
        for code in payees.codes { rowCounts[code] += 1 }

        let totals = Dictionary(grouping: rows) { payees.codes[$0] }
            .filter { !payees.strings.isBlank($0) && $1.count == rowCounts[$0] }
            .map { (payee: $0, total: ledger.total(of: $1)) }
            .sorted { ($1.total, $0.payee) < ($0.total, $1.payee) }
        return totals.prefix(Self.mostSuggestedRules).flatMap { payee, total in
            [
                "- if: \(byMerchant ? "merchant" : "name") == %@    # \(books.money(total))",
                "  arguments: [\((payees.strings[payee] ?? "").jsonQuoted)]",
                "  set: {category: Other}",
            ]
        }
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
