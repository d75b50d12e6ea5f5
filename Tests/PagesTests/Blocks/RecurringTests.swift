import Testing

@testable import TestSupport

struct RecurringTests {
    private static let line = """
        {{name}}: {{price}} {{interval}}, {{yearlyCost}}, next {{nextDate}}\
        {{#change}} was {{earlier}}{{/change}}
        """

    private static func paid(_ what: String, on days: String) -> [String] {
        days.split(separator: " ").map { "\($0) \(what)" }
    }

    /// The data always runs to 14 March 2025.
    private func payments(_ rows: [String], period: String = "all") throws -> [String] {
        try Sandbox.listingPayments(
            sql: Sandbox.table(rows + ["2025-03-14 1 Kiosk"]), as: Self.line, period: period
        )
        .payments()
    }

    private static let cases: [([String], String)] = [
        (
            paid("10 Gym", on: "2024-11-04 2024-12-02 2025-01-06 2025-02-03 2025-03-03"),
            "Gym: $10.00 monthly, $120.00, next Apr 3, 2025"
        ),
        (
            paid("900 Rent", on: "2024-11-30 2024-12-31 2025-01-31 2025-02-28"),
            "Rent: $900.00 monthly, $10,800.00, next Mar 31, 2025"
        ),
        (
            paid("8 Skipped", on: "2024-10-05 2024-11-05 2025-01-05 2025-02-05 2025-03-05"),
            "Skipped: $8.00 monthly, $96.00, next Apr 5, 2025"
        ),
        (
            paid("9.99 Films", on: "2024-11-10 2024-12-10 2025-01-10")
                + paid("12.49 Films", on: "2025-02-10 2025-03-10"),
            "Films: $12.49 monthly, $149.88, next Apr 10, 2025 was $9.99"
        ),
        (
            [
                "2025-01-07 5 AUDIO*7K2M_LONDON", "2025-02-07 5 AUDIO*Q9X1_LONDON",
                "2025-03-07 5 AUDIO*33ZP_LONDON",
            ],
            "Audio: $5.00 monthly, $60.00, next Apr 7, 2025"
        ),
        (
            paid("14.99 Store", on: "2024-11-12 2024-12-12 2025-01-12 2025-02-12 2025-03-12")
                + [
                    "2024-11-20 63 Store", "2024-12-01 7.5 Store", "2025-01-13 120 Store",
                    "2025-02-25 31 Store",
                ],
            "Store: $14.99 monthly, $179.88, next Apr 12, 2025"
        ),
        (
            paid("20 Box", on: "2025-02-11 2025-02-18 2025-02-25 2025-03-04 2025-03-11"),
            "Box: $20.00 weekly, $1,040.00, next Mar 18, 2025"
        ),
        (
            [
                "2024-04-15 80 Water", "2024-07-15 100 Water", "2024-10-15 90 Water",
                "2025-01-15 70 Water",
            ],
            "Water: $85.00 quarterly, $340.00, next Apr 15, 2025"
        ),
        (
            paid("300 Cover", on: "2023-06-01 2024-06-01"),
            "Cover: $300.00 yearly, $300.00, next Jun 1, 2025"
        ),
        (
            paid("6 Paper", on: "2024-07-02 2024-08-02 2024-09-02"),
            "stopped Paper: $6.00 monthly, $72.00, next"
        ),
    ]

    @Test(arguments: cases) func showsPriceCostAndNextDate(rows: [String], expected: String) throws
    {
        #expect(try payments(rows) == [expected])
    }

    @Test func aWordAfterAStarIsAReferenceUnlessItComesAgain() throws {
        let rows =
            Self.paid("9 PAY_*MUSIC", on: "2025-01-07 2025-02-07 2025-03-07")
            + Self.paid("9 PAY_*FILMS", on: "2025-01-09 2025-02-09 2025-03-09")
            + ["2025-01-02 5 AUDIO*KXQZT", "2025-02-02 5 AUDIO*BWPLM", "2025-03-02 5 AUDIO*HHRTA"]
        #expect(
            try payments(rows).map { $0.prefix { $0 != ":" } } == [
                "Films", "Music", "Audio",
            ])
    }

    @Test func aCaféIsNoSubscription() throws {
        let days = ["03", "04", "07", "11", "12", "17", "20", "24", "25"]
        let visits = ["2024-12", "2025-01", "2025-02"].flatMap { month in
            days.map { "\(month)-\($0) 3.5 Café" }
        }
        #expect(try payments(visits).isEmpty)
    }

    @Test func aPastPeriodShowsWhatWasRunningAtItsEnd() throws {
        let rows = Self.paid("6 Paper", on: "2023-10-02 2023-11-02 2023-12-02 2024-01-02")
        #expect(
            try payments(rows, period: "2023") == ["Paper: $6.00 monthly, $72.00, next Jan 2, 2024"]
        )
    }
}
