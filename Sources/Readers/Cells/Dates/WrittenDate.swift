import Ledger

/// A date as text spells it. Which number is the day may be known only once the whole column has been seen.
package struct WrittenDate: Sendable {
    private var numbers: (Int, Int, Int)
    /// The order, where the spelling shows it.
    private var fixedOrder: ReadingOptions.DateStyle?
    private(set) var isDotted = false
    private(set) var secondOfDay = 0
    /// Seconds east of UTC, if the text names a zone.
    private(set) var zoneOffset: Int?

    var isOrderOpen: Bool { fixedOrder == nil }

    /// Reads `2025-03-05T10:00Z`, `5.3.25`, `12-Dec-2019`, `Wed, March 5th 2025 3:30 PM`, `20230511` and the like.
    package init?(_ text: some Collection<UInt8>) {
        var scanner = DateScanner(Array(text))
        guard let (numbers, order) = scanner.date(), let time = scanner.time() else { return nil }
        self.numbers = numbers
        fixedOrder = order
        isDotted = scanner.sawDot
        (secondOfDay, zoneOffset) = time
        guard ReadingOptions.DateStyle.orders.contains(where: { day(in: $0) != nil }) else {
            return nil
        }
    }

    /// The day, if the numbers make one in that order. Two-digit years run from 1970 to 2069.
    package func day(in order: ReadingOptions.DateStyle) -> Day? {
        let (first, second, third) = numbers
        let (year, month, day) =
            switch fixedOrder ?? order {
            case .dmy: (third, second, first)
            case .mdy: (third, first, second)
            default: (first, second, third)
            }
        return Day(
            year: year >= 100 ? year : year + (year < 70 ? 2000 : 1900), month: month, day: day)
    }
}

extension String {
    package var isDate: Bool { WrittenDate(utf8) != nil }
}

extension Day {
    /// The day of a date or time stamp that starts with its year, however it is spelled.
    package init?(yearFirst text: String) {
        guard let day = WrittenDate(text.utf8)?.day(in: .ymd) else { return nil }
        self = day
    }
}
