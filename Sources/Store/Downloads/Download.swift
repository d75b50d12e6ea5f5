import Ledger
import Readers

/// What one file said of one account in one currency.
struct Download {
    typealias Recency = (lastDay: Day, rowsOnIt: Int)

    var id = 0
    var importNumber = 0
    /// As `--account` named it.
    let importAccount: String
    let file: String
    /// Nil for a download from a store of format 1.
    let layout: String?
    /// The budgeting program that wrote it, unless a bank did.
    let program: String?
    /// As its rows name it.
    let account: String
    /// What the file calls the account, if anything.
    let identifier: String?
    let number: String?
    let type: AccountType?
    let currency: Currency
    /// The days of booking that it covers.
    let days: ClosedRange<Day>?
    var balances: [StatedBalance] = []
    var rowCount = 0
    /// That of its first row.
    var firstCellsKey: Int?
    /// Filled only when they are needed for matching.
    var rows: [BankRow] = []

    var isFromFormat1: Bool { layout == nil }

    var statesBookingDays: Bool { rows.contains { $0.bookingDay != $0.day } }

    func covers(_ row: BankRow) -> Bool { days?.contains(row.bookingDay) ?? false }

    func commonDays(with other: Download, margin: Int = 0) -> ClosedRange<Day>? {
        guard let days, let others = other.days else { return nil }
        let first = max(days.lowerBound, others.lowerBound - margin)
        let last = min(days.upperBound, others.upperBound + margin)
        return first <= last ? first...last : nil
    }

    /// A file that names no account may be of any that was imported under the same name.
    func isOfSameAccount(as other: Download) -> Bool {
        account == other.account
            || importAccount == other.importAccount
                && (identifier == nil || other.identifier == nil)
    }

    /// Of two downloads, the greater was probably made later, so its word counts where they differ.
    var recency: Recency {
        (days?.upperBound ?? .undated, rows.count { $0.bookingDay == days?.upperBound })
    }

    // MARK: Balances

    /// The balance before its first row. Nil unless it states balances, and they all agree.
    var startingBalance: Int? {
        guard let start = balances.first?.start, balances.allSatisfy({ $0.start == start }) else {
            return nil
        }
        return start
    }

    /// Whether one goes on exactly where the other ends. They then share no row, however alike
    /// two rows on that day are.
    func adjoins(_ other: Download) -> Bool { continues(other) || other.continues(self) }

    private func continues(_ earlier: Download) -> Bool {
        guard let first = days?.lowerBound, let last = earlier.days?.upperBound, last <= first,
            let start = startingBalance, let earlierStart = earlier.startingBalance,
            let end = balances.last?.amount, let earlierEnd = earlier.balances.last?.amount
        else { return false }
        guard start == earlierEnd, start != earlierStart, end != earlierEnd,
            currency == earlier.currency
        else { return false }
        // Last rows that cancel out may be in both all the same.
        var sum = 0
        return !earlier.rows.reversed().prefix { $0.bookingDay >= first }.contains { row in
            sum &+= row.movement
            return sum == 0
        }
    }
}

extension Download {
    /// One for each part of the statement, without its rows, but with their positions there.
    static func parts(of statement: Statement, file: String, into account: String) -> [(
        download: Download, positions: [Int]
    )] {
        var positions = [[Int]](repeating: [], count: statement.parts.count)
        for (position, row) in statement.rows.figures.enumerated() {
            positions[row.part].append(position)
        }
        return zip(statement.parts, positions).map { part, positions in
            let download = Download(
                importAccount: account, file: file, layout: statement.layout,
                program: statement.program, account: part.account,
                identifier: part.identifier,
                number: statement.hasAccountNumbers
                    ? part.identifier ?? statement.accountNumber : statement.accountNumber,
                type: part.type, currency: part.currency, days: part.days, balances: part.balances,
                rowCount: positions.count,
                firstCellsKey: positions.first.flatMap { BankRow(statement.rows[$0]).cellsKey })
            return (download, positions)
        }
    }

    func withRows(at positions: [Int], of statement: Statement) -> Download {
        var whole = self
        whole.rows = positions.map { BankRow(statement.rows[$0]) }
        return whole
    }
}
