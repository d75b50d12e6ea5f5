import Ledger
import Support

/// Matches the rows that are the same on their face, whatever else the two downloads hold.
enum ExactMatching {
    /// A row without what an encoding, letter case or punctuation can change.
    private struct Skeleton: Hashable {
        private static let fewestCharacters = 3

        let day: Day
        let amount: Int
        let text: [UInt8]

        /// Nil if that leaves too little of its text.
        init?(_ row: BankRow) {
            let written = ((row.name ?? "") + (row.notes ?? "")).utf8
            let plain = written.filter { $0.isLetter || $0.isDigit }
            guard plain.count >= max(Self.fewestCharacters, written.count / 2) else { return nil }
            // In another script, what is dropped is the very name.
            let words = written.split(whereSeparator: \.isSpace)
            guard !words.contains(where: { $0.count > 3 && $0.allSatisfy { $0 >= 0x80 } }) else {
                return nil
            }
            day = row.day
            amount = row.amount
            text = plain.map { $0 | .lowerCaseBit }
        }
    }

    /// Only the same cells count in the downloads that are `mapped` to another account.
    static func match(_ matches: inout Matches, among downloads: [Download], mapped: [Download]) {
        let own = downloads.filter { $0.account == matches.download.account }
        let byName = own + downloads.filter { $0.account != matches.download.account }
        // What a row shows now comes first, since a file may hold that and an earlier form too.
        for isShown in [true, false] {
            func pass<Key: Hashable>(
                _ downloads: [Download], _ basis: Matches.Match.Basis, by key: (BankRow) -> Key?
            ) {
                pair(
                    &matches, among: downloads, as: basis, isCandidate: { $0.isShown == isShown },
                    by: key)
            }
            // One line can give several rows, such as the two sides of a transfer.
            pass(byName + mapped, .sameCells) { row in row.cellsKey.map { $0 ^ row.key.stored } }
            pass(byName, .sameCells, by: \.cellsKey)
            pass(byName, .sameRow) {
                $0.isWithdrawal ? nil : $0.key.stored ^ Int($0.bookingDay.number)
            }
            pass(byName, .sameRow) { $0.isWithdrawal ? nil : $0.key }
            pass(own, .sameRow) { $0.isWithdrawal ? nil : Skeleton($0) }
        }
    }

    /// Two equal fares of one day may be booked on different days, each in a download that does not
    /// cover the other's.
    private static func areBookedApart(
        _ row: BankRow, of new: Download, and known: BankRow, of old: Download
    ) -> Bool {
        row.bookingDay != known.bookingDay && !new.covers(known) && !old.covers(row)
    }

    /// Equal rows are paired in order, so that every file finds the same one of several.
    static func pair<Key: Hashable>(
        _ matches: inout Matches, among downloads: [Download], as basis: Matches.Match.Basis,
        isCandidate: (BankRow) -> Bool,
        by key: (BankRow) -> Key?
    ) {
        guard matches.openCount > 0,
            downloads.contains(where: { $0.rows.contains { isCandidate($0) && matches.isFree($0) } }
            )
        else { return }
        var waiting: [Key: [Int]] = [:]
        for position in matches.open.reversed() {
            if let key = key(matches.download.rows[position]) {
                waiting[key, default: []].append(position)
            }
        }
        let new = matches.download
        for download in downloads {
            let comparesBooking =
                basis != .sameCells
                && (new.layout == download.layout
                    || new.statesBookingDays && download.statesBookingDays)
            for known in download.rows where isCandidate(known) && matches.isFree(known) {
                guard let key = key(known), let position = waiting[key]?.last,
                    !comparesBooking
                        || !areBookedApart(new.rows[position], of: new, and: known, of: download)
                else { continue }
                waiting[key]?.removeLast()
                matches.pair(position, with: known, of: download, as: basis)
            }
        }
    }
}
