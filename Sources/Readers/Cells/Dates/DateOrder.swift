import Ledger
import Support

/// Chooses the order of day, month and year for a whole column of dates.
///
/// The order in which the most cells are days wins. A two-digit year comes first only if reading it
/// last fails, or scatters the rows over many years. Where day and month could be swapped in every
/// cell, only dots settle it, since no country writes the month first between them.
struct DateOrder {
    typealias Style = ReadingOptions.DateStyle

    private static let daysInYear = 366
    /// How many times as long a span counts as scattered.
    private static let scatterFactor = 3
    private static let exampleCount = 3

    private let column: RawColumn
    /// The dates whose spelling leaves the order open, and their codes in the column.
    private var dates: [WrittenDate] = []
    private var codes: [Code] = []

    /// `written` holds each distinct text of the column as a date, by its code.
    init(of written: [WrittenDate?], in column: RawColumn) {
        self.column = column
        for (code, date) in written.enumerated() {
            guard let date, date.isOrderOpen else { continue }
            dates.append(date)
            codes.append(Code(code))
        }
    }

    /// Nil if every date shows its own order. Throws an `Ambiguity` if two orders fit.
    func choose(today: Day) throws -> Style? {
        guard !dates.isEmpty else { return nil }
        let dayFirst = days(in: .dmy)
        let monthFirst = days(in: .mdy)
        let prefersMonthFirst = monthFirst.count > dayFirst.count
        if isYearFirst(ratherThan: prefersMonthFirst ? monthFirst : dayFirst, today: today) {
            return .ymd
        }
        if prefersMonthFirst { return .mdy }
        let bothFit = monthFirst.count == dates.count
        guard bothFit, dayFirst != monthFirst, !dates.allSatisfy(\.isDotted) else { return .dmy }
        throw question(dayFirst: dayFirst, monthFirst: monthFirst)
    }

    private func days(in order: Style) -> [Day] { dates.compactMap { $0.day(in: order) } }

    private func isYearFirst(ratherThan yearLast: [Day], today: Day) -> Bool {
        let yearFirst = days(in: .ymd)
        let nextYear = today + Self.daysInYear
        guard yearFirst.count == dates.count, yearFirst.allSatisfy({ $0 < nextYear }) else {
            return false
        }
        let usualSpan = max(Self.daysInYear, Self.span(of: yearFirst))
        return yearLast.count < dates.count
            || Self.span(of: yearLast) > Self.scatterFactor * usualSpan
    }

    private static func span(of days: [Day]) -> Int {
        guard let first = days.min(), let last = days.max() else { return 0 }
        return last - first
    }

    /// Both lists have a day for every date.
    private func question(dayFirst: [Day], monthFirst: [Day]) -> Ambiguity {
        let differing = dates.indices.filter { dayFirst[$0] != monthFirst[$0] }
        func reading(_ order: Style, _ days: [Day]) -> Ambiguity.Reading {
            let examples = differing.prefix(Self.exampleCount).map { index in
                "\(column.strings[codes[index]] ?? "") is \(days[index].iso)"
            }
            return Ambiguity.Reading(
                value: order.rawValue, example: examples.joined(separator: ", "))
        }
        return Ambiguity(
            problem: "the dates in \(column.name.quoted) could have the day or the month first",
            option: "dates", readings: [reading(.dmy, dayFirst), reading(.mdy, monthFirst)])
    }
}
