import Ledger

/// Of each stored row, the version that it has its amount from. Downloads that overlap hold others.
final class ShownVersions {
    typealias Version = (row: BankRow, download: Download)

    private let downloads: [Download]
    /// By the row's id. Most imports never ask.
    private lazy var places = Dictionary(
        downloads.enumerated().flatMap { index, download in
            download.rows.enumerated().filter(\.element.isShown).map { position, row in
                (row.id, (download: index, row: position))
            }
        }
    ) { first, _ in first }

    init(in downloads: [Download]) {
        self.downloads = downloads
    }

    /// The shown version if `version` only repeats its amount, so that what changes the one changes
    /// the other. Otherwise `version` itself.
    func standing(for version: Version) -> Version {
        guard !version.row.isShown, let place = places[version.row.id] else { return version }
        let holder = downloads[place.download]
        let shown = holder.rows[place.row]
        return shown.amount == version.row.amount ? (shown, holder) : version
    }
}
