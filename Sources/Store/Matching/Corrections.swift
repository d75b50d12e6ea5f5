import Ledger

/// Matches a bank's correction with the row that it replaces or withdraws, whichever came first.
///
/// Banks reuse their identifiers, so of several rows with one, the nearest in time is meant.
struct Corrections {
    private typealias Known = (row: BankRow, download: Download)

    private static let longestDelay = 62

    private var byReference: [String: [Known]] = [:]
    private var byCorrected: [String: [Known]] = [:]

    static func match(_ matches: inout Matches, among downloads: [Download]) {
        let hasAny = (downloads + [matches.download]).contains {
            $0.rows.contains { $0.corrects != nil }
        }
        guard hasAny else { return }
        let corrections = Corrections(in: downloads)
        for position in matches.open { corrections.match(position, in: &matches) }
    }

    private init(in downloads: [Download]) {
        for download in downloads {
            for row in download.rows {
                if let reference = row.reference {
                    byReference[reference, default: []].append((row, download))
                }
                if let corrected = row.corrects {
                    byCorrected[corrected, default: []].append((row, download))
                }
            }
        }
    }

    private func match(_ position: Int, in matches: inout Matches) {
        let row = matches.download.rows[position]
        func nearest(of candidates: [Known]?, where fits: (Known) -> Bool = { _ in true }) -> Known?
        {
            let near = candidates?.filter {
                matches.isFree($0.row) && abs($0.row.day - row.day) <= Self.longestDelay && fits($0)
            }
            return near?.min { abs($0.row.day - row.day) < abs($1.row.day - row.day) }
        }
        let earlier = row.corrects.flatMap { byCorrected[$0] }
        if let same = nearest(
            of: earlier, where: { $0.row.reference == row.reference && $0.row.key == row.key })
        {
            matches.pair(position, with: same.row, of: same.download, as: .sameRow)
        } else if let original = nearest(of: row.corrects.flatMap { byReference[$0] }) {
            matches.pair(position, with: original.row, of: original.download, as: .correction)
        } else if let reference = row.reference,
            let correction = nearest(
                of: byCorrected[reference],
                where: { row.day <= $0.download.days?.upperBound ?? $0.row.day })
        {
            matches.pair(position, with: correction.row, of: correction.download, as: .sameRow)
        }
    }
}
