/// The month and day on which a year starts, such as 6 April for a British tax year.
package struct YearStart: Hashable, Sendable {
    package let month: Int
    package let day: Int

    package static let january = YearStart(month: 1, day: 1)

    private init(month: Int, day: Int) {
        self.month = month
        self.day = day
    }

    /// Reads `MM-DD`. The day must be one that every year has.
    package init?(_ text: String) {
        let yearWithoutLeapDay = 2001
        guard let parts = Day(iso: "\(yearWithoutLeapDay)-\(text)")?.parts else { return nil }
        self.init(month: parts.month, day: parts.day)
    }
}
