import Ledger
import Support

/// Points out rows that two databases, or two accounts, both hold, and that therefore count twice.
///
/// Two rows pair if they have one amount within a few days. That is chance unless their merchant is
/// the same too, or most rows of the time that both sides cover pair off.
package struct SharedRowsAdvice {
    /// Two accounts that may be one, and what to do if they are.
    package struct Suspect {
        let account: String
        let other: String
        let remedy: String

        package init(account: String, other: String, remedy: String) {
            self.account = account
            self.other = other
            self.remedy = remedy
        }
    }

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

    package func reportOnDatabases() {
        guard books.draft.isMerged else { return }
        let databases = books.draft.databases
        let groups = Dictionary(grouping: countedRows) { databases[$0] ?? "" }
            .sorted { $0.key < $1.key }
        let merchants = books.merchants.codes
        for (index, one) in groups.enumerated() {
            for other in groups[(index + 1)...] {
                var pairs = pairs(between: one.value, and: other.value)
                if !isMostOfStretch(pairs, of: one.value, and: other.value) {
                    pairs = pairs.filter {
                        merchants[$0.first] != 0 && merchants[$0.first] == merchants[$0.second]
                    }
                }
                warn(
                    of: pairs, in: one.key, and: other.key,
                    remedy: """
                        To count one side alone, give the other's rows 'kind: transfer' with a rule \
                        on database and date. An account that both have also counts twice in net worth
                        """)
            }
        }
    }

    /// `database` is nil if there is only one. Two accounts may well pay a merchant the same, so here
    /// only a stretch counts.
    package func report(on suspects: [Suspect], in database: String?) {
        guard !suspects.isEmpty else { return }
        let (databases, accounts) = (books.draft.databases, books.storedAccounts)
        let own = countedRows.filter { database == nil || databases[$0] == database }
        let rowsByCode = Dictionary(grouping: own) { accounts.codes[$0] }
        let rows = Dictionary(rowsByCode.map { (accounts.strings[$0], $1) }, uniquingKeysWith: +)
        for suspect in suspects {
            guard let ones = rows[suspect.account], let others = rows[suspect.other] else {
                continue
            }
            let pairs = pairs(between: ones, and: others)
            // Coffees in one account pair off with fares in another.
            let amounts = Set(pairs.map { books.draft.wholeAmounts[$0.first] })
            guard amounts.count >= Self.fewestForStretch,
                isMostOfStretch(pairs, of: ones, and: others)
            else { continue }
            warn(of: pairs, in: suspect.account, and: suspect.other, remedy: suspect.remedy)
        }
    }

    private var countedRows: [Row] {
        (ledger.rows(of: .expense) + ledger.rows(of: .income)).sorted().filter {
            ledger.days[$0] != .undated
        }
    }

    private func pairs(between ones: [Row], and others: [Row]) -> [Pair] {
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
        return pairs
    }

    private func isMostOfStretch(_ pairs: [Pair], of ones: [Row], and others: [Row]) -> Bool {
        guard pairs.count >= Self.fewestForStretch else { return false }
        let days = [pairs[0], pairs[pairs.count - 1]].map { ledger.days[$0.first] }
        let stretch = Period(first: days[0], last: days[1])
        let fewerRows = min(
            ledger.narrow(ones, to: stretch).count, ledger.narrow(others, to: stretch).count)
        return pairs.count * 2 > fewerRows
    }

    private func warn(of pairs: [Pair], in one: String, and other: String, remedy: String) {
        guard let oldest = pairs.first, let newest = pairs.last else { return }
        func id(_ row: Row) -> String { (ledger[.id][row].stored ?? "").printable }
        let total = books.money(ledger.total(of: pairs.map(\.first)))
        log.warn(
            """
            \(one.quoted) and \(other.quoted) both seem to hold \(pairs.count.counted("row")) \
            (\(total)), from \(ledger.days[oldest.first].iso) to \(ledger.days[newest.first].iso)
            """,
            hint: "the newest are \(id(newest.first)) and \(id(newest.second)). \(remedy)")
    }
}
