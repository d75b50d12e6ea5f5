import Ledger

/// A date as text spells it, which is a day in at least one order. Which number is the day may be
/// known only once the whole column has been seen.
package struct WrittenDate: Sendable {
    private let numbers: DateNumbers
    let time: WrittenTime

    /// Reads `2025-03-05T10:00Z`, `5.3.25`, `12-Dec-2019`, `Wed, March 5th 2025 3:30 PM`,
    /// `20230511` and the like.
    package init?(_ text: some Collection<UInt8>) {
        var scanner = DateScanner(text)
        guard let numbers = DateNumbers.scan(&scanner), let time = WrittenTime(&scanner),
            ReadingOptions.DateStyle.orders.contains(where: { numbers.day(in: $0) != nil })
        else { return nil }
        self.numbers = numbers
        self.time = time
    }

    /// Whether the spelling leaves it open which number is the day.
    var isOrderOpen: Bool { numbers.fixedOrder == nil }
    var isDotted: Bool { numbers.isDotted }

    /// The day, if the numbers make one. `order` counts only where the spelling leaves it open.
    package func day(in order: ReadingOptions.DateStyle) -> Day? { numbers.day(in: order) }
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
