import Ledger
import Support

/// Reads when each row of a table happened.
struct RowDates {
    private let policy: ReadingPolicy
    private let reader: DateReader

    init(policy: ReadingPolicy) {
        self.policy = policy
        reader = DateReader(today: policy.today, zone: policy.zone)
    }

    /// Throws `UnreadableCells` or an `Ambiguity`.
    func read(_ table: RawTable) throws -> DateReader.Dates {
        let column =
            table[.date] ?? RawColumn(name: "date", texts: repeatElement(nil, count: table.count))
        var dates = try policy.settle(\.dates) { style in
            do {
                return try reader.read(column, style: style)
            } catch let ambiguity as Ambiguity {
                guard let order = orderOfAllDates(in: table) else { throw ambiguity }
                return try reader.read(column, style: order)
            }
        }
        if policy.requiresCompleteRows {
            let undated = dates.times.indices.filter { dates.times[$0].day == .undated }
            try UnreadableCells.check(undated, of: column, expected: "a date")
        }
        if let clock = table[.time] { Self.setTimesOfDay(&dates.times, from: clock) }
        return dates
    }

    /// A source's other dates, such as those of posting, are written in the same order. Nil if
    /// they do not show it either.
    private func orderOfAllDates(in table: RawTable) -> ReadingOptions.DateStyle? {
        let texts = table.columns.flatMap(\.strings.texts)
        let dates = texts.filter { !$0.utf8.allSatisfy(\.isDigit) && $0.isDate }
        return try? reader.read(RawColumn(name: "dates", texts: dates), style: nil).style
    }

    /// The time only orders the rows of a day, so one that cannot be read is passed over.
    private static func setTimesOfDay(_ times: inout [LocalTime], from clock: RawColumn) {
        let seconds = clock.texts.perRow { text in
            text.flatMap { WrittenTime($0.utf8)?.secondOfDay }
        }
        for row in times.indices {
            guard let second = seconds[row] else { continue }
            times[row] = LocalTime(day: times[row].day, secondOfDay: Int32(second))
        }
    }
}
