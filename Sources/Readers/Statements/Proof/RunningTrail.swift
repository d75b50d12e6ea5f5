/// Finds the reading of a column of balances under which the rows add up.
///
/// Banks differ in the order of the rows, in whether the balance is that after the row, before it
/// or at the end of its day, in whether a fee comes on top, and in the sign of a card's debt. The
/// usual reading is tried first, and another wins only by explaining more.
struct RunningTrail {
    private enum Moment: CaseIterable {
        case afterRow, beforeRow, endOfDay
    }

    private struct Reading {
        let isNewestFirst: Bool
        var moment = Moment.afterRow
        /// Whether the days run backwards, but the rows of one day forwards.
        var keepsOrderInDay = false
        var addsFees = false
        var skipsRowsWithoutBalance = false
    }

    let trail: BalanceTrail
    /// The rows that are not booked yet, as their lack of a balance shows.
    let pending: [AccountRows.Entry]
    /// Whether the trail's amounts include the fees.
    let addsFees: Bool

    /// Nil if no row has a balance.
    static func best(of rows: AccountRows) -> RunningTrail? {
        guard rows.entries.contains(where: { $0.balance != nil }) else { return nil }
        var best: RunningTrail?
        var withPending: RunningTrail?
        for reading in readings(of: rows) {
            for isDebt in rows.mayBeCard ? [false, true] : [false] {
                let candidate = RunningTrail(rows, reading: reading, isDebt: isDebt)
                if candidate.trail.addsUp, candidate.pending.isEmpty { return candidate }
                if candidate.trail.addsUp { withPending = withPending ?? candidate }
                if best.map(candidate.explainsMore) ?? true { best = candidate }
            }
        }
        return withPending ?? unordered(rows) ?? best
    }

    private func explainsMore(than other: RunningTrail) -> Bool {
        trail.provenSteps > other.trail.provenSteps && trail.breaks.count < other.trail.breaks.count
    }

    private static func readings(of rows: AccountRows) -> [Reading] {
        let hasFees = rows.entries.contains { $0.fee != 0 }
        let hasBlanks = rows.entries.contains { $0.balance == nil }
        var readings: [Reading] = []
        for moment in Moment.allCases {
            for isNewestFirst in rows.isNewestFirst.map({ [$0] }) ?? [false, true] {
                readings.append(Reading(isNewestFirst: isNewestFirst, moment: moment))
            }
        }
        // In a short file, the dates may suggest the wrong order.
        if let isNewestFirst = rows.isNewestFirst {
            readings.append(Reading(isNewestFirst: !isNewestFirst))
        }
        let usual = readings.filter { $0.moment == .afterRow }
        if rows.isNewestFirst == true {
            readings.append(Reading(isNewestFirst: true, keepsOrderInDay: true))
        }
        if hasFees {
            readings += usual.map { Reading(isNewestFirst: $0.isNewestFirst, addsFees: true) }
        }
        if hasBlanks {
            readings += usual.map {
                Reading(
                    isNewestFirst: $0.isNewestFirst, addsFees: hasFees,
                    skipsRowsWithoutBalance: true)
            }
        }
        return readings
    }

    private init(trail: BalanceTrail) {
        self.trail = trail
        pending = []
        addsFees = false
    }

    private init(_ rows: AccountRows, reading: Reading, isDebt: Bool) {
        var entries = reading.isNewestFirst ? rows.entries.reversed() : rows.entries
        if reading.keepsOrderInDay { entries = rows.entries.sorted { $0.day < $1.day } }
        if reading.addsFees {
            for index in entries.indices { entries[index].amount -= entries[index].fee }
        }
        let skipsBlanks =
            reading.skipsRowsWithoutBalance
            || Self.endsInPendingRows(entries, closing: rows.only(.closing))
        pending = skipsBlanks ? entries.filter { $0.balance == nil } : []
        if skipsBlanks { entries.removeAll { $0.balance == nil } }
        addsFees = reading.addsFees

        let marks = BalanceTrail.marks(
            Self.marks(of: entries, at: reading.moment), around: entries, from: rows.only(.opening),
            to: rows.only(.closing))
        let trail = BalanceTrail(entries, marks: marks)
        self.trail = isDebt ? trail.asDebt : trail
    }

    /// Whether only the newest rows lack a balance, and no closing balance counts them.
    private static func endsInPendingRows(
        _ entries: [AccountRows.Entry], closing: AccountRows.Figure?
    ) -> Bool {
        let booked = entries.prefix { $0.balance != nil }
        let rest = entries[booked.endIndex...]
        guard let last = booked.last?.balance, !rest.isEmpty,
            rest.allSatisfy({ $0.balance == nil }),
            booked.count >= min(2, rest.count)
        else { return false }
        return closing?.amount != rest.reduce(last) { $0 + $1.amount }
    }

    private static func marks(of entries: [AccountRows.Entry], at moment: Moment) -> [BalanceTrail
        .Mark]
    {
        entries.indices.compactMap { position in
            let entry = entries[position]
            guard let balance = entry.balance else { return nil }
            let endsDay = position + 1 == entries.count || entries[position + 1].day != entry.day
            if moment == .endOfDay, !endsDay { return nil }
            let after = moment == .beforeRow ? balance + entry.amount : balance
            return BalanceTrail.Mark(
                position: position + 1, amount: after, day: entry.day, line: entry.line)
        }
    }

    /// In a file that someone has sorted, each row still leads from one balance to another. The rows
    /// add up if every balance that one starts from is one that another ends at, but for the first.
    private static func unordered(_ rows: AccountRows) -> RunningTrail? {
        var surplus: [Int: Int] = [:]
        for entry in rows.entries {
            guard let balance = entry.balance else { return nil }
            surplus[balance, default: 0] += 1
            surplus[balance - entry.amount, default: 0] -= 1
        }
        let ends = surplus.filter { $0.value != 0 }
        guard rows.entries.count > 1, ends.count == 2,
            let first = ends.first(where: { $0.value == -1 }),
            let last = ends.first(where: { $0.value == 1 })
        else { return nil }
        func figure(_ kind: StatedFigure.Kind, _ amount: Int) -> AccountRows.Figure {
            rows.only(kind)
                ?? AccountRows.Figure(
                    kind: kind, line: rows.entries[0].line, amount: amount, day: nil, rowsAbove: nil
                )
        }
        return RunningTrail(
            trail: BalanceTrail(
                rows.entries, from: figure(.opening, first.key), to: figure(.closing, last.key)))
    }
}
