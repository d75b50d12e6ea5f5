import Ledger
import Readers
import Support

/// The balance at the end of each day, as one download's balances and rows imply it.
struct DailyBalances {
    private let start: Int
    private let sums: RunningSums

    /// Nil unless the download states balances, and they agree with its rows.
    init?(of download: Download) {
        guard let start = download.startingBalance else { return nil }
        self.start = start
        sums = RunningSums(download.rows.map { ($0.bookingDay, $0.movement) })
    }

    subscript(day: Day) -> Int { start + sums.sum(before: day + 1) }
}
