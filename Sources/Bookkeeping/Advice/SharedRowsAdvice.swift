import Ledger
import Support

/// Points out rows that two databases both hold, and that therefore count twice.
///
/// Two rows pair if they have one amount within a few days. That is chance unless their merchant is
/// the same too, or most rows of the time that both databases cover pair off.
package struct SharedRowsAdvice {
    private struct Pair {
        let first: Row
        let second: Row
    }

    private static let mostDaysApart = 3
    private static let fewestForStretch = 5

    private let books: Books
    private let log: DiagnosticLog

    private var ledger: Ledger { books.ledger }

    package init(on books: Books, log: DiagnosticLog) {
        self.books = books
        self.log = log
    }

    package func report() {
        guard books.draft.isMerged else { return }
        let databases = books.draft.databases
        let counted = (ledger.rows(of: .expense) + ledger.rows(of: .income)).sorted()
        let groups = Dictionary(grouping: counted.filter { ledger.days[$0] != .undated }) {
            databases[$0] ?? ""
        }.sorted { $0.key < $1.key }
        for (index, one) in groups.enumerated() {
            for other in groups[(index + 1)...] {
                warn(of: shared(between: one.value, and: other.value), in: one.key, and: other.key)
            }
        }
    }

    private func shared(between ones: [Row], and others: [Row]) -> [Pair] {
        let amounts = books.draft.wholeAmounts
        var waiting = Dictionary(grouping: others) { amounts[$0] }.mapValues { $0[...] }
        var pairs: [Pair] = []
        for row in ones where amounts[row] != 0 {
            let day = ledger.days[row]
            let later = waiting[amounts[row]]?.drop { ledger.days[$0] < day - Self.mostDaysApart }
            waiting[amounts[row]] = later
            guard let other = later?.first, ledger.days[other] <= day + Self.mostDaysApart
            else { continue }
            waiting[amounts[row]] = later?.dropFirst()
            pairs.append(Pair(first: row, second: other))
        }
        guard let oldest = pairs.first, let newest = pairs.last else { return [] }
        let stretch = Period(first: ledger.days[oldest.first], last: ledger.days[newest.first])
        let fewerRows = min(
            ledger.narrow(ones, to: stretch).count, ledger.narrow(others, to: stretch).count)
        if pairs.count >= Self.fewestForStretch, pairs.count * 2 > fewerRows { return pairs }
        let merchants = books.merchants
        return pairs.filter { pair in
            merchants.codes[pair.first] != 0
                && merchants.codes[pair.first] == merchants.codes[pair.second]
        }
    }

    private func warn(of pairs: [Pair], in one: String, and other: String) {
        guard let oldest = pairs.first, let newest = pairs.last else { return }
        func id(_ row: Row) -> String { (ledger[.id][row].stored ?? "").printable }
        let total = books.money(ledger.total(of: pairs.map(\.first)))
        log.warn(
            """
            \(one.quoted) and \(other.quoted) both seem to hold \(pairs.count.counted("row")) \
            (\(total)), from \(ledger.days[oldest.first].iso) to \(ledger.days[newest.first].iso)
            """,
            hint: """
                the newest are \(id(newest.first)) and \(id(newest.second)). To count one side \
                alone, give the other's rows 'kind: transfer' with a rule on database and date. \
                An account that both have also counts twice in net worth
                """)
    }
}
