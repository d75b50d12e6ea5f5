import Ledger
import Readers

/// The downloads of one account in one currency, held against its rows.
struct AccountAudit {
    let name: String
    let currency: Currency
    /// Without their rows.
    let downloads: [Download]
    let stored: StoredDownloads
    let connection: Connection

    var type: AccountType? { downloads.compactMap(\.type).last }

    /// The rows as they stand, against the stated balances. Nil if there are none.
    func balanceLine() throws -> BalanceLine? {
        guard downloads.contains(where: { !$0.balances.isEmpty }) else { return nil }
        let whole = try wholeDownloads()
        return BalanceLine(
            entries: try standingEntries(over: Self.bankEntries(of: whole)), downloads: whole)
    }

    /// Oldest first.
    func gaps() throws -> [Gap] {
        let holes = try DownloadHoles.between(downloads) { try stored.withRows($0).rows }
        let uncovered = holes.map {
            Gap(
                account: name, currency: currency, from: $0.lowerBound, to: $0.upperBound,
                missing: nil)
        }
        return try (uncovered + unexplained()).sorted { $0.from < $1.from }
    }

    /// A gap must be there both in the rows as the bank wrote them and in the rows as they stand. So
    /// an edit never opens one, and adding or deleting a row can close one.
    private func unexplained() throws -> [Gap] {
        let stating = downloads.filter { !$0.balances.isEmpty }
        guard !stating.isEmpty, downloads.count > 1 || stating[0].startingBalance == nil else {
            return []
        }
        let whole = try wholeDownloads()
        let written = Self.bankEntries(of: whole)
        let bankLine = BalanceLine(entries: written, downloads: whole)
        let sums = bankLine.missingSums
        guard !sums.isEmpty else { return [] }

        let standing = BalanceLine(entries: try standingEntries(over: written), downloads: whole)
            .missingSums
        // A balance may be that of the day of the download, and count rows that are still to come.
        let lastDay = downloads.compactMap(\.days?.upperBound).max() ?? .latest
        return sums.sorted(by: <).compactMap { position, missing in
            let days = bankLine.points[position - 1...position].map(\.balance.day)
            guard standing[position] != nil, days[1] <= lastDay else { return nil }
            return Gap(
                account: name, currency: currency, from: days[0], to: days[1], missing: missing)
        }
    }

    /// With their rows. A file with only a closing balance cannot show that a card counts its debt
    /// upwards, but two such files can.
    private func wholeDownloads() throws -> [Download] {
        let whole = try downloads.map(stored.withRows)
        guard type == .card, whole.flatMap(\.balances).allSatisfy({ $0.amount >= 0 }) else {
            return whole
        }
        var asDebt = whole
        for index in asDebt.indices {
            asDebt[index].balances = whole[index].balances.map {
                StatedBalance(
                    day: $0.day, amount: -$0.amount, rowsSum: $0.rowsSum, isOpening: $0.isOpening)
            }
        }
        let entries = Self.bankEntries(of: whole)
        let gapCounts = [whole, asDebt].map {
            BalanceLine(entries: entries, downloads: $0).missingSums.count
        }
        return gapCounts[1] < gapCounts[0] ? asDebt : whole
    }

    private static func bankEntries(of downloads: [Download]) -> [Int: BalanceLine.Entry] {
        var entries: [Int: BalanceLine.Entry] = [:]
        // Format 1 kept rows as they were edited or misread, so any other download of one is better.
        for download in downloads.filter({ !$0.isFromFormat1 }) + downloads.filter(\.isFromFormat1)
        {
            for row in download.rows where row.isStored {
                guard entries[row.id] == nil || row.isShown && !download.isFromFormat1 else {
                    continue
                }
                entries[row.id] = BalanceLine.Entry(
                    day: row.bookingDay, movement: row.movement,
                    downloadStart: download.days?.lowerBound)
            }
        }
        return entries
    }

    /// With the owner's edits, deletions and own rows. An imported row keeps its day of booking.
    private func standingEntries(over written: [Int: BalanceLine.Entry]) throws -> [Int: BalanceLine
        .Entry]
    {
        let statement = try PreparedStatement(
            "SELECT id, date, amount FROM expenses WHERE account = ? AND currency = ?",
            on: connection)
        try statement.bind([.text(name), .text(currency.code)])
        var entries: [Int: BalanceLine.Entry] = [:]
        while try statement.step() {
            let bank = written[statement.integer(0)]
            guard let day = bank?.day ?? statement.day(1) else { continue }
            entries[statement.integer(0)] = BalanceLine.Entry(
                day: day, movement: 0 &- statement.integer(2), downloadStart: bank?.downloadStart)
        }
        return entries
    }
}
