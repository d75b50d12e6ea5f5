import Bookkeeping
import Ledger
import Support
import Testing

@testable import Readers
@testable import TestSupport

struct ConversionTests {
    /// A source's row. Its amounts are written as `12.50 EUR`, or without a currency.
    private struct Line {
        var day = "2025-03-05"
        var second: Int32 = 0
        var id = "1"
        var billed = "1"
        var original: String?
    }

    private func source(_ lines: [Line], unit: ReadingOptions.AmountUnit = .major) -> SourceRows {
        func amounts(_ texts: [String?]) -> SourceRows.Amounts {
            let words = texts.map { ($0 ?? "").split(separator: " ").map(String.init) }
            return SourceRows.Amounts(
                numbers: words.map { $0.first.flatMap { DecimalNumber($0) } },
                currencies: CodedColumn(words.map { $0.dropFirst().first }))
        }
        let hasOriginals = lines.contains { $0.original != nil }
        return SourceRows(
            title: "expenses",
            times: lines.map { LocalTime(day: TestRows.day($0.day), secondOfDay: $0.second) },
            billed: amounts(lines.map(\.billed)),
            original: hasOriginals ? amounts(lines.map(\.original)) : nil, unit: unit,
            columns: [.id: .coded(CodedColumn(lines.map(\.id)), .text)], extraFields: [])
    }

    /// Rates in hundredths, which hold at all times.
    private func rates(_ hundredths: [String: Int]) -> ExchangeRates {
        let quotes = hundredths.map { code, rate in
            ExchangeRates.Quote(code: code, rate: Fraction(DecimalNumber(units: rate, scale: 2)))
        }
        return ExchangeRates(quotes)
    }

    @Test(arguments: [("JPY", 13), ("USD", 1250), ("KWD", 12501)])
    func roundsOnceAndAwayFromZero(code: String, minorUnits: Int) throws {
        let bookkeeper = Bookkeeper(currency: try #require(Currency(code)))
        let rows = source([Line(billed: "12.5005"), Line(billed: "-12.5005"), Line(billed: "")])
        #expect(try bookkeeper.convert(rows).amounts == [minorUnits, -minorUnits, 0])
    }

    @Test func minorUnitsAreThoseOfEachRowsCurrency() throws {
        let sources = RateSources(own: rates(["JPY": 1]))
        let own = source([Line(billed: "1250")], unit: .minor)
        let mixed = source([Line(billed: "1250"), Line(billed: "700 JPY")], unit: .minor)
        #expect(try Bookkeeper().convert(own, at: sources).amounts == [1250])
        #expect(try Bookkeeper().convert(mixed, at: sources).amounts == [1250, 700])
    }

    @Test func prefersAnAmountInTheSitesCurrencyAndThenARateForTheCharge() throws {
        let sources = RateSources(own: rates(["EUR": 110, "GBP": 125]))
        let ledger = try Bookkeeper().convert(
            source([
                Line(billed: "53 USD", original: "48 EUR"),
                Line(billed: "48 EUR", original: "54 USD"),
                Line(billed: "10 EUR", original: "8 GBP"),
                Line(billed: "9 CHF", original: "8 GBP"),
                Line(billed: "20 EUR", original: "99 EUR"),
            ]), at: sources)
        #expect(ledger.amounts == [5300, 5400, 1100, 1000, 2200])
        #expect(ledger.texts(of: .currency) == ["EUR", "USD", "GBP", "GBP", "EUR"])
        #expect(ledger.texts(of: .originalAmount) == ["48", "54", "8", "8", "20"])
    }

    @Test func asksTheUsersRatesFirstAndWarnsOfADoubtfulOneThatItUses() throws {
        let sources = RateSources(
            own: rates(["EUR": 110]), database: rates(["EUR": 100, "GBP": 100, "CHF": 100]),
            doubtfulCodes: ["EUR", "GBP", "CHF"])
        let log = DiagnosticLog()
        let rows = source([Line(billed: "10 EUR"), Line(billed: "10 GBP")])
        #expect(try Bookkeeper(log: log).convert(rows, at: sources).amounts == [1100, 1000])
        #expect(
            log.diagnostics.map(\.message) == [
                "the database's rate for GBP is 1, which often means that it was never set"
            ])
    }

    @Test func namesEachCurrencyThatHasNoRate() {
        let log = DiagnosticLog()
        let rows = source([
            Line(id: "7", billed: "1 SEK"), Line(day: "", id: "8", billed: "1 NOK"),
            Line(id: "9", billed: "1 SEK"),
        ])
        #expect(throws: ReportedFailure.self) { try Bookkeeper(log: log).convert(rows) }
        #expect(
            log.diagnostics.map(\.message) == [
                "there is no rate from 'NOK' to USD for 1 row (the first is expenses, id 8)",
                """
                there is no rate from 'SEK' to USD for 2 rows \
                (the first is expenses, id 7, 2025-03-05)
                """,
            ])
    }

    @Test func refusesMoneyPastTheLimit() {
        func refusal(of amounts: String...) -> String {
            complaint { _ in _ = try Bookkeeper().convert(source(amounts.map { Line(billed: $0) }))
            }
        }
        #expect(
            refusal(of: "100000000000000") == """
                error: expenses, id 1, 2025-03-05: the amount 100000000000000 is past the limit \
                of 2^53 minor units
                """)
        #expect(
            refusal(of: "50000000000000", "-50000000000000")
                == "error: expenses: the amounts add up to more than the limit of 2^53 minor units")
    }

    @Test func ordersRowsByDayThenTimeThenID() throws {
        let rows = source([
            Line(day: "2025-03-06", id: "1"), Line(second: 86399, id: "2"), Line(id: "10"),
            Line(id: "9"), Line(day: "", id: "5"),
        ])
        #expect(try Bookkeeper().convert(rows).texts(of: .id) == ["5", "9", "10", "2", "1"])
    }
}
