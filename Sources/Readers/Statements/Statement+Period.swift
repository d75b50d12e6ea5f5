import Ledger

extension Statement {
    /// Leaves out the rows of other days. The balances then become those at the ends of the period,
    /// as the rows that are left out lead up to them.
    mutating func keep(_ period: Period) {
        var sumsBefore = [Int](repeating: 0, count: parts.count)
        var sumsKept = sumsBefore
        for row in rows.figures where !row.isWithdrawal {
            if period.contains(row.day) {
                sumsKept[row.part] -= row.amount
            } else if period.clamping(row.day) > row.day {
                sumsBefore[row.part] -= row.amount
            }
        }
        let dropped = rows.figures.filter { !period.contains($0.day) }
        rows.figures.removeAll { !period.contains($0.day) }
        leftOut += dropped.map { Omission(line: $0.line, reason: .outsidePeriod) }

        let cutParts = Set(dropped.map(\.part))
        for position in parts.indices {
            guard let days = parts[position].days else { continue }
            // A row that was bought before the period may have been booked inside it.
            let earlier = dropped.filter {
                $0.part == position && period.clamping($0.day) > $0.day
            }
            let first = earlier.map { min(($0.bookingDay ?? $0.day) + 1, days.upperBound) }
                .max()
            let kept = Period(first: max(days.lowerBound, first ?? .undated), last: days.upperBound)
                .clipped(to: period).days
            parts[position].days = kept
            guard cutParts.contains(position) || kept == nil else { continue }
            parts[position].balances =
                kept.map { kept in
                    Self.balances(
                        of: parts[position], cutTo: kept, sumBefore: sumsBefore[position],
                        sumKept: sumsKept[position])
                } ?? []
        }
    }

    /// None if the rows do not add up, since the balances cannot be carried over them then.
    private static func balances(
        of part: StatementPart, cutTo days: ClosedRange<Day>, sumBefore: Int, sumKept: Int
    ) -> [StatedBalance] {
        guard let start = part.balances.first?.start,
            part.balances.allSatisfy({ $0.start == start })
        else { return [] }
        let opening = start + sumBefore
        return [
            StatedBalance(day: days.lowerBound, amount: opening, rowsSum: 0, isOpening: true),
            StatedBalance(
                day: days.upperBound, amount: opening + sumKept, rowsSum: sumKept, isOpening: false),
        ]
    }
}
