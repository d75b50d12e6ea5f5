import Ledger

/// Downloads that overlap each hold a version of a row, and the store shows the amount of one. This
/// decides whether a new download's amount takes its place.
final class RowVersions {
    typealias Version = (row: BankRow, download: Download)
    private typealias Place = (download: Int, row: Int)

    private let new: Download
    private let stored: [Download]
    // Most imports never ask for these.
    private lazy var newRecency = new.recency
    private lazy var recencies = stored.map(\.recency)
    private lazy var placesByID = findPlaces()

    init(in stored: [Download], beside new: Download) {
        self.new = new
        self.stored = stored
    }

    /// The version that the store shows, if `version` only repeats its amount. Otherwise `version`.
    func shownTwin(of version: Version) -> Version {
        guard !version.row.isShown, let shown = shown(version.row.id) else { return version }
        return shown.row.amount == version.row.amount ? shown : version
    }

    /// The shown version, if the new download has a later word on its amount. `known` is the version
    /// that the new row was paired with.
    func outdated(by amount: Int, pairedWith known: BankRow) -> Version? {
        guard let shown = shown(known.id), shown.row.amount != amount else { return nil }
        // The shown amount may be a correction, or a part of the row as another program has split it.
        let isComparable =
            shown.download.layout == new.layout && shown.download.currency == new.currency
            && shown.row.corrects == nil
        guard shown.row.amount == known.amount || isComparable else { return nil }

        let witnesses = (placesByID[known.id] ?? []).filter {
            row(at: $0).amount == shown.row.amount
        }
        let isLatest = witnesses.allSatisfy { place in
            // Between downloads that end alike, a tip is the usual change.
            newRecency == recencies[place.download]
                ? abs(amount) > abs(shown.row.amount) : newRecency > recencies[place.download]
        }
        return isLatest ? shown : nil
    }

    /// A row that was found unchanged in one download may still have another's amount.
    func reviseRepeatedAmounts(in matches: inout Matches) {
        for (position, match) in matches.found.enumerated() {
            let amount = new.rows[position].amount
            guard let match, match.revisedFields.isEmpty, !match.known.isShown,
                match.known.amount == amount,
                let shown = outdated(by: amount, pairedWith: match.known)
            else { continue }
            matches.pair(position, with: shown.row, of: shown.download, as: .newAmount)
        }
    }

    private func shown(_ id: Int) -> Version? {
        placesByID[id]?.first { row(at: $0).isShown }.map { (row(at: $0), stored[$0.download]) }
    }

    private func row(at place: Place) -> BankRow { stored[place.download].rows[place.row] }

    private func findPlaces() -> [Int: [Place]] {
        var places: [Int: [Place]] = [:]
        for (index, download) in stored.enumerated() {
            for (position, row) in download.rows.enumerated() {
                places[row.id, default: []].append((download: index, row: position))
            }
        }
        return places
    }
}
