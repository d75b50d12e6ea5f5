import Foundation
import Ledger
import Testing

@testable import Pages

struct FormatsTests {
    private func formats(_ locale: String, currency: String = "USD") throws -> Formats {
        Formats(locale: Locale(identifier: locale), currency: try #require(Currency(currency)))
    }

    @Test(arguments: [
        ("en_US", "USD", -123_456_750, "-$1,234,567.50"),
        ("en_US", "USD", 5, "$0.05"),
        ("de_DE", "EUR", 123_456_750, "1.234.567,50\u{A0}€"),
        ("es_ES", "EUR", 123_400, "1234,00\u{A0}€"),
        ("es_ES", "EUR", 1_234_500, "12.345,00\u{A0}€"),
        ("en_IN", "INR", 123_456_750, "₹12,34,567.50"),
        ("en_US", "JPY", 1234, "¥1,234"),
    ])
    func moneyFollowsTheLocale(locale: String, currency: String, units: Int, text: String) throws {
        #expect(try formats(locale, currency: currency).money(units) == text)
    }

    @Test(arguments: [
        ("en_US", "2025-03-01", "2025-03-31", "Mar 1 – Mar 31, 2025"),
        ("en_US", "2024-12-30", "2025-01-05", "Dec 30, 2024 – Jan 5, 2025"),
        ("en_GB", "2025-03-05", "2025-03-05", "5 Mar 2025"),
        ("ja_JP", "2025-03-01", "2025-03-31", "2025年3月1日 – 2025年3月31日"),
    ])
    func aSharedYearIsWrittenOnceIfItComesLast(
        locale: String, first: String, last: String, text: String
    ) throws {
        let days = try #require(Day(iso: first))...#require(Day(iso: last))
        #expect(try formats(locale).dates(days) == text)
    }

    @Test(arguments: ["he_IL", "vi_VN", "tr_TR", "zh_CN", "ar_EG", "pt_PT"])
    func everyWeekdayHasAShortNameOfItsOwn(locale: String) throws {
        let names = Weekday.allCases.map(try formats(locale).shortName)
        #expect(Set(names).count == 7, "\(names)")
    }

    @Test func weekdaysStartOnMonday() throws {
        let names = Weekday.allCases.map(try formats("tr_TR").shortName)
        #expect(names == ["Pzt", "Sal", "Çar", "Per", "Cum", "Cmt", "Paz"])
    }
}
