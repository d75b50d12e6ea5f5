import Ledger
import Readers

/// Finds long stretches that no download of an account covers, and no balances span.
///
/// A table does not say which days it covers, so a quiet time looks the same. A hole must therefore
/// be well longer than any quiet time inside a download.
enum DownloadHoles {
    private static let shortestInBusyAccount = 21
    private static let shortestInQuietAccount = 35
    /// However quiet the account.
    private static let alwaysLong = 100
    private static let rowsInBusyDownload = 8

    /// Each goes from the last day of one download to the first of the next. `rows` gives a
    /// download's.
    static func between(_ downloads: [Download], rows: (Download) throws -> [BankRow]) rethrows
        -> [ClosedRange<Day>]
    {
        let balanceDays = downloads.flatMap(\.balances).map(\.day)
        let stated = Period(first: balanceDays.min(), last: balanceDays.max()).days
        let holes = uncovered(by: downloads.compactMap(\.days)).filter { hole in
            let isSpanned =
                stated?.contains(hole.lowerBound) == true
                && stated?.contains(hole.upperBound) == true
            return !isSpanned && hole.dayCount > shortestInBusyAccount
        }
        guard !holes.isEmpty else { return [] }

        let isBusy = downloads.map(\.rowCount).reduce(0, +) >= downloads.count * rowsInBusyDownload
        let quietTimes = try downloads.flatMap { download in
            uncovered(
                by: try rows(download).filter(download.covers).map { $0.bookingDay...$0.bookingDay }
            )
        }
        let longestQuiet = quietTimes.map(\.dayCount).max() ?? 0
        let shortest = max(
            isBusy ? shortestInBusyAccount : shortestInQuietAccount,
            min(longestQuiet * 3 / 2, alwaysLong))
        return holes.filter { $0.dayCount > shortest }
    }

    private static func uncovered(by ranges: [ClosedRange<Day>]) -> [ClosedRange<Day>] {
        var holes: [ClosedRange<Day>] = []
        var reached: Day?
        for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let reached, reached < range.lowerBound { holes.append(reached...range.lowerBound) }
            reached = max(reached ?? range.upperBound, range.upperBound)
        }
        return holes
    }
}
