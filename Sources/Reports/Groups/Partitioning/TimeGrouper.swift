import Ledger

/// Groups rows by day, week, month, quarter or year.
///
/// The groups are every unit from the first to the last, empty ones too, and then the undated rows.
/// Code 0 is that of the undated rows, and the units follow from 1.
struct TimeGrouper {
    private static var undatedCode: Code { 0 }

    let unit: TimeUnit
    let calendar: SiteCalendar
    let ledger: Ledger

    /// The units cover `span` as well as the current rows. Rows of an earlier period are moved
    /// forward to line up with them: its first unit counts in the current period's first.
    func partition(_ rows: ComparedRows, covering span: ClosedRange<Day>?) -> Partition {
        let range = indices(covering: [span, ledger.span(of: rows.current)].compactMap(\.self))
        var codes = codes(of: rows.current, into: range) { index, _ in index }
        for past in rows.earlierPeriods {
            let currentStart = rows.comparedDays?.lowerBound ?? past.start
            let shift = index(containing: currentStart) - index(containing: past.start)
            codes += self.codes(of: past.rows, into: range) { earlierIndex, day in
                // Days line up by their dates, as bills do.
                unit == .day
                    ? index(containing: past.currentDay(matching: day)) : earlierIndex + shift
            }
        }

        let indices = range.map(Array.init) ?? []
        let keys = indices.map { GroupKey.time(unit, $0) } + [.missing]
        let undatedGroup = indices.count
        return Partition(
            grouping: .time(unit), keys: keys, parents: keys.map { _ in nil }, codes: codes,
            members: [[undatedGroup]] + indices.indices.map { [$0] },
            codeDays: indices.compactMap { calendar.period(unit, $0...$0).days })
    }

    private func index(containing day: Day) -> Int { calendar.index(of: unit, containing: day) }

    /// The numbers of the units from the start of the earliest span to the end of the latest.
    private func indices(covering spans: [ClosedRange<Day>]) -> ClosedRange<Int>? {
        guard let first = spans.map(\.lowerBound).min(), let last = spans.map(\.upperBound).max()
        else { return nil }
        return calendar.indices(of: unit, covering: first...last)
    }

    /// `rows` are in ledger order, so those of one unit are a run.
    private func codes(
        of rows: [Row], into range: ClosedRange<Int>?, moving: (_ index: Int, Day) -> Int
    ) -> [Code] {
        guard let range else { return Array(repeating: Self.undatedCode, count: rows.count) }
        var codes: [Code] = []
        codes.reserveCapacity(rows.count)
        while codes.count < rows.count {
            let day = ledger.days[rows[codes.count]]
            var (code, lastDay) = (Self.undatedCode, day)
            if day != .undated {
                let index = index(containing: day)
                lastDay = calendar.start(of: unit, index + 1) - 1
                // The 31st of an earlier month counts on the last day of a shorter one.
                let moved = min(max(moving(index, day), range.lowerBound), range.upperBound)
                code = Code(moved - range.lowerBound + 1)
            }
            let end = ledger.end(ofRunIn: rows, from: codes.count, through: max(day, lastDay))
            codes += repeatElement(code, count: end - codes.count)
        }
        return codes
    }
}
