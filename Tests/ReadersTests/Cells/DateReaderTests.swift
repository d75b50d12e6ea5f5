import Foundation
import Ledger
import Testing

@testable import Readers

struct DateReaderTests {
    private func read(
        _ cells: [String?], as style: DateReader.Style? = nil, in zone: TimeZone? = nil
    )
        throws -> [LocalTime]
    {
        let reader = DateReader(today: TestCells.today, zone: zone)
        return try reader.read(RawColumn(name: "date", texts: cells), style: style).times
    }

    private func days(_ cells: String..., as style: DateReader.Style? = nil) throws -> [String] {
        try read(cells, as: style).map(\.day.iso)
    }

    @Test(arguments: [
        "2025-03-05", "2025/3/5", "20250305", "20250305143000", "5.3.25", "05-Mar-2025",
        "Wed, March 5th 2025", "5. März 2025", "5 de marzo de 2025", "2025年3月5日",
        "2025-03-05T23:30:00-08:00", "1741132800", "1741132800000", "2460739.5", "45721",
    ])
    func isTheFifthOfMarch(text: String) throws {
        #expect(try days(text) == ["2025-03-05"])
    }

    @Test(arguments: [
        "2025-02-30", "13/13/2025", "-2025-03-05", "2025-03-05 25:00", "4.50", "soon",
    ])
    func isNoDate(text: String) {
        #expect(!text.isDate)
    }

    @Test(arguments: [
        ("T14:30:15.5Z", 52215), (" 2:30 PM", 52200), (" at 12.05 am", 300), (" 23:59:60", 86399),
    ])
    func keepsTheTimeOfDay(time: String, second: Int32) throws {
        #expect(try read(["2025-03-05" + time]).map(\.secondOfDay) == [second])
    }

    @Test func aStampWithAZoneBecomesADayInTheSites() throws {
        let stamps = ["2025-03-05T23:30:00-08:00", "2025-03-05 23:30"]
        #expect(try read(stamps, in: .gmt).map(\.day.iso) == ["2025-03-06", "2025-03-05"])
    }

    @Test func oneCellShowsTheOrderForAll() throws {
        #expect(try days("01/02/2025", "13/02/2025") == ["2025-02-01", "2025-02-13"])
        #expect(try days("01/02/2025", "01/13/2025") == ["2025-01-02", "2025-01-13"])
    }

    @Test func aShortYearComesFirstIfLastWouldScatterTheRows() throws {
        #expect(try days("25/01/02", "25/01/28") == ["2025-01-02", "2025-01-28"])
    }

    @Test func anOpenOrderIsAskedAboutUnlessItIsGiven() throws {
        let question = try #require(thrown(Ambiguity.self) { try days("01/02/2025") })
        #expect(question.readings.map(\.value) == ["dmy", "mdy"])
        #expect(
            question.readings.map(\.example) == [
                "01/02/2025 is 2025-02-01", "01/02/2025 is 2025-01-02",
            ])
        #expect(try days("01/02/2025", as: .mdy) == ["2025-01-02"])
    }

    @Test func anOpenEpochIsAskedAboutUnlessItIsGiven() throws {
        let question = try #require(thrown(Ambiguity.self) { try days("762825600") })
        #expect(question.readings.map(\.value) == ["unix", "core-data"])
        #expect(try days("762825600", as: .coreData) == ["2025-03-05"])
    }

    @Test func blanksAreUndatedAndWordsUnreadable() throws {
        #expect(try read([nil, " "]).map(\.day) == [.undated, .undated])
        let fault = thrown(UnreadableCells.self) { try days("2025-03-05", "soon") }
        #expect(fault?.cells == [.init(row: 1, value: "soon")])
    }
}
