import Ledger

/// The days of a PDF's rows, which often lack their year, and may come in pairs.
struct PDFDates {
    /// Rows this close together are one statement's, where the other order scatters them.
    private static let longestStatement = 62
    private static let fewestToShowOrder = 3

    /// Nil where a date cannot be read.
    private(set) var purchases: [Day?] = []
    private(set) var bookings: [Day?] = []

    /// Throws an `Ambiguity` if day and month could be swapped, and an error if there is no year.
    init(of rows: [PrintedRow], otherTexts: [String], context: Statement.Context) throws {
        let texts = rows.flatMap { [$0.dates[0], $0.dates[$0.dates.count - 1]] }
        let yearless = YearlessDates(
            besides: otherTexts + texts.filter(\.isDate), givenYear: context.flags.year,
            today: context.today)
        func days(in order: ReadingOptions.DateStyle?) throws -> [Day?] {
            let column = RawColumn(name: "date", texts: texts.map { $0.isDate ? $0 : nil })
            let whole = try DateReader(today: context.today, zone: nil).read(column, style: order)
                .times
            return try zip(whole, yearless.days(of: texts, order: order)).map {
                $0.day == .undated ? $1 : $0.day
            }
        }
        let policy = ReadingPolicy(
            origin: .statement, today: context.today, stated: context.flags.reading,
            remembered: context.remembered.reading)
        let all = try policy.settle(\.dates) { order in
            do {
                return try days(in: order)
            } catch let ambiguity as Ambiguity {
                guard let shown = Self.order(shownBy: otherTexts) ?? Self.compactOrder(of: texts)
                else { throw ambiguity }
                return try days(in: shown)
            }
        }
        let first = rows.indices.map { all[2 * $0] }
        let second = rows.indices.map { all[2 * $0 + 1] }
        // Of two columns of dates, that of the purchase is the earlier.
        let lead = zip(first, second).reduce(0) { sum, pair in
            guard let left = pair.0, let right = pair.1 else { return sum }
            return sum + (left - right).signum()
        }
        (purchases, bookings) = lead > 0 ? (second, first) : (first, second)
    }

    private static func order(shownBy texts: [String]) -> ReadingOptions.DateStyle? {
        let dates = texts.flatMap(\.embeddedDates).filter(\.isOrderOpen)
        let fitting = [ReadingOptions.DateStyle.dmy, .mdy].filter { order in
            dates.allSatisfy { $0.day(in: order) != nil }
        }
        return fitting.count == 1 ? fitting[0] : nil
    }

    private static func compactOrder(of texts: [String]) -> ReadingOptions.DateStyle? {
        let dates = Set(texts).compactMap { WrittenDate((YearlessDates.completed($0) ?? $0).utf8) }
        let compact = [ReadingOptions.DateStyle.dmy, .mdy].filter { order in
            let days = dates.compactMap { $0.day(in: order) }
            return (days.max() ?? .latest) - (days.min() ?? .earliest) <= longestStatement
        }
        return compact.count == 1 && dates.count >= fewestToShowOrder ? compact[0] : nil
    }
}
