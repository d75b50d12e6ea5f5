import Ledger
import Readers

/// What two downloads hold for the days that both cover, as a sign of whether they are of one
/// account.
struct DownloadOverlap {
    /// One row may have posted late.
    private static let fewestToContradict = 2
    private static let fewestToBeSure = 3

    private let ownCount: Int
    private let sharedCount: Int
    /// The rows that only one has, on days that the other has whole.
    private var missedCount = 0
    private let isContinuation: Bool

    init(of download: Download, with other: Download) {
        func unshared(_ one: Download, _ two: Download) -> [BankRow] {
            let keys = Set(two.rows.map(\.key))
            let cellsKeys = Set(two.rows.map(\.cellsKey))
            return one.rows.filter {
                two.covers($0) && !keys.contains($0.key) && !cellsKeys.contains($0.cellsKey)
            }
        }
        ownCount = download.rows.count(where: other.covers)
        sharedCount = ownCount - unshared(download, other).count
        if download.layout == other.layout, download.commonDays(with: other)?.dayCount ?? 0 > 1 {
            missedCount = unshared(download, other).count + unshared(other, download).count
        }
        // Any card that is paid off in full passes through zero.
        isContinuation =
            download.startingBalance != 0 && other.balances.last?.amount != 0
            && download.adjoins(other)
    }

    /// Two accounts may well share one row, such as a monthly fee.
    var showsSameAccount: Bool {
        isContinuation || sharedCount >= Self.fewestToBeSure
            || sharedCount * 2 > ownCount && sharedCount >= missedCount
    }

    var showsOtherAccount: Bool {
        !showsSameAccount && missedCount >= Self.fewestToContradict && missedCount > 2 * sharedCount
    }
}
