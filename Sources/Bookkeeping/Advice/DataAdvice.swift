import Ledger
import Support

/// What `check` says about the rows themselves.
package struct DataAdvice {
    private let ledger: Ledger
    private let names: CodedColumn
    private let today: Day
    private let log: DiagnosticLog

    /// `storedNames` are the names before any rule changed them, which is what a new rule would see.
    package init(ledger: Ledger, storedNames: CodedColumn, today: Day, log: DiagnosticLog) {
        self.ledger = ledger
        names = storedNames
        self.today = today
        self.log = log
    }

    package func report() {
        uncategorized()
        lookalikeCategories()
        dates()
    }

    private func money(_ amount: Int) -> String {
        "\(ledger.currency.text(amount)) \(ledger.currency.code)"
    }

    private func uncategorized() {
        let categories = ledger.coded(.category)
        let rows = ledger.rows(of: .expense).filter {
            categories.strings.isBlank(categories.codes[$0])
        }
        guard !rows.isEmpty else { return }
        var totals: [Int32: Int] = [:]
        for row in rows where !names.strings.isBlank(names.codes[row]) {
            totals[names.codes[row], default: 0] += ledger.amounts[row]
        }
        let rules = totals.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.prefix(10).flatMap {
            code, total in
            [
                "  - if: name == %@    # \(money(total))",
                "    arguments: [\((names.strings[code] ?? "").jsonQuoted)]",
                "    set: {category: Other}",
            ]
        }
        let lead = [
            "for the largest payees, add these rules to expense-site.yml with categories in place of 'Other':",
            "rules:",
        ]
        log.advise(
            "\(rows.count.counted("expense")) for \(money(ledger.total(of: rows))) \(rows.count == 1 ? "is" : "are") uncategorized",
            hint: rules.isEmpty ? nil : (lead + rules).joined(separator: "\n"))
    }

    private func lookalikeCategories() {
        let spellings = Dictionary(grouping: ledger.categoryPaths) {
            Folding.letterCase.apply(to: $0).filter { !$0.isWhitespace }
        }
        for alike in spellings.values.filter({ $0.count > 1 }).sorted(by: { $0[0] < $1[0] }) {
            log.advise(
                "the categories \(alike.map(\.quoted).joined(separator: " and ")) differ only in case or spaces",
                hint: "they are totalled apart: rename one in the database, or with a rule")
        }
    }

    private func dates() {
        let future = ledger.rows(of: nil, in: Period(first: today + 1, last: nil))
        if let last = future.last {
            log.advise(
                "\(future.count.counted("row")) \(future.count == 1 ? "lies" : "lie") in the future, up to \(ledger.days[last].iso)"
                    + " (id \(ledger[.id][last].stored ?? ""))")
        }
        if let newest = ledger.newestDay(of: nil, upTo: today) {
            let age = today - newest
            log.advise(
                "the newest row is from \(newest.iso), "
                    + (age == 0 ? "today" : "\(age.counted("day")) ago"))
        }
    }
}
