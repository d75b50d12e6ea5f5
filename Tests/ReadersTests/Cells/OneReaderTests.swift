import Foundation
import Ledger
import Support
import Testing

@testable import Readers

/// The same cells give the same figures, whether they are a statement or a database's table.
struct OneReaderTests {
    /// A way to write money, in which `#` stands for the number.
    private struct Spelling {
        let headings: String
        let out: String
        let received: String
        var currency = "USD"
    }

    @Test(arguments: [
        (["2000.00 CR", "50.00 DR", "2500.00 DR"], [-200_000, 5000, 250_000]),
        (["20.00 CR", "5.00", "7.00"], [-2000, 500, 700]),
        (["20.00", "5.00 DR", "7.00 DR"], [-2000, 500, 700]),
        (["20.00 CR", "-5.00 DR", "-7.00 DR"], [-2000, 500, 700]),
        (["-5.00 DR", "5.00 DR", "7.00 DR"], [-500, 500, 700]),
    ])
    func marksSayWhichWayMoneyGoes(amounts: [String], cents: [Int]) throws {
        let cells = TestCells(["date|amount"] + amounts.map { "2025-03-05|\($0)" })
        let table = try cells.asTable()
        #expect(try cells.asStatement().rows.map(\.amount) == cents)
        #expect(table.cents == cents)
        // A credit stated to be an expense would be taken off the spending.
        #expect(table.texts(.kind) == [nil, nil, nil])
    }

    @Test func aGermanExportHasTheSameRowsInBoth() throws {
        let cells = TestCells([
            "Buchungstag|Zahlungspflichtiger|Empfänger|Verwendungszweck|Betrag (EUR)|Soll/Haben",
            "03.03.2025|Firma|Ich|Lohn|2.000,00|H",
            "04.03.2025|Ich|Bäckerei|Brot|4,50|S",
        ])
        let figures = ["2025-03-03 -200000 EUR", "2025-03-04 450 EUR"]
        let statement = try cells.asStatement()
        let table = try cells.asTable()
        #expect(statement.figures == figures)
        #expect(table.figures == figures)
        #expect(statement.rows.map(\.name) == ["Firma", "Bäckerei"])
        #expect(table.texts(.name) == ["Firma", "Bäckerei"])
        #expect(statement.rows.map(\.notes) == ["Lohn", "Brot"])
        #expect(table.texts(.notes) == ["Lohn", "Brot"])
    }

    @Test func otherColumnsShowTheOrderOfDatesAndTheDecimalMark() throws {
        let cells = TestCells([
            "date|cleared|debit|credit|balance", "01/02/2025|13/02/2025|1,250||98,750.00",
        ])
        #expect(try cells.asStatement().figures == ["2025-02-01 125000 USD"])
        #expect(try cells.asTable().figures == ["2025-02-01 125000 USD"])
    }

    @Test func aSubcategoryAddsALevel() throws {
        let cells = TestCells([
            "date|debit|category|subcategory", "2025-03-03|1|Food|Coffee", "2025-03-04|1|Food|",
            "2025-03-05|1||Coffee", "2025-03-06|1||",
        ])
        let paths = ["Food:Coffee", "Food", "Coffee", nil]
        #expect(try cells.asStatement().rows.map(\.category) == paths)
        #expect(try cells.asTable().texts(.category) == paths)
    }

    @Test func anOriginalAmountGoesTheWayOfTheBilledOne() throws {
        let cells = TestCells([
            "date|amount|original amount|original currency", "2025-03-03|11.00 DR|-10.00|EUR",
            "2025-03-04|22.00 CR|20.00|EUR",
        ])
        #expect(try cells.asStatement().rows.map(\.original?.minorUnits) == [1000, -2000])
        #expect(try cells.asTable().rows.original?.numbers.map(\.?.text) == ["10.00", "-20.00"])
    }

    /// These say which way each row goes, under headings of either sort.
    private static let explicitSpellings = [
        Spelling(headings: "Amount", out: "# DR", received: "# CR"),
        Spelling(headings: "Amount", out: "#", received: "# CR"),
        Spelling(headings: "Betrag", out: "# € S", received: "# € H", currency: "EUR"),
        Spelling(headings: "Debit|Credit", out: "#|", received: "|#"),
        Spelling(headings: "Withdrawal|Deposit", out: "-#|0", received: "0|#"),
        Spelling(headings: "Amount|Type", out: "#|debit", received: "#|credit"),
        Spelling(headings: "Amount|Direction", out: "#|-", received: "#|+"),
    ]
    /// These need a bank's headings: a table with the usual names would ask, or not look.
    private static let bankSpellings = [
        Spelling(headings: "Betrag (EUR)", out: "-#", received: "#", currency: "EUR"),
        Spelling(headings: "Montant", out: "(#)", received: "#"),
        Spelling(headings: "Umsatz|Soll/Haben", out: "#|S", received: "#|H"),
        Spelling(headings: "Af Bij|Bedrag", out: "Af|#", received: "Bij|#"),
        Spelling(headings: "Haben|Soll", out: "|#", received: "#|"),
        Spelling(headings: "Сумма|Type", out: "#|POS Debit", received: "#|ACH Credit"),
    ]

    @Test(arguments: 1...100)
    func everySpellingGivesTheSameFiguresInBoth(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let isFromBank = random.happens(perThousand: 600)
        let dateHeading = random.pick(
            isFromBank ? ["Buchungstag", "Дата", "Kirjauspäivä", "Tarih"] : ["date", "Datum"])
        let spelling = random.pick(Self.explicitSpellings + (isFromBank ? Self.bankSpellings : []))
        let datePattern = random.pick(["2025-02-DD", "DD.02.2025", "2/DD/25", "DD Feb 2025"])
        let mark = random.pick([".", ","])

        var lines = ["\(dateHeading)|\(spelling.headings)"]
        var expected: [String] = []
        let dayOfIncome = random.pick([3, 8, 25])
        for day in [2, 3, 5, 8, 11, 25] {
            let cents = random.number(in: 1...999_999)
            let number = "\(cents / 100)\(mark)" + String(format: "%02d", cents % 100)
            let dayDigits = String(format: "%02d", day)
            let isIncome = day == dayOfIncome
            let money = (isIncome ? spelling.received : spelling.out).replacing("#", with: number)
            lines.append(datePattern.replacing("DD", with: dayDigits) + "|" + money)
            expected.append(
                "2025-02-\(dayDigits) \(isIncome ? -cents : cents) \(spelling.currency)")
        }
        let cells = TestCells(lines)
        let table = try cells.asTable()
        #expect(try cells.asStatement().figures == expected, "\(cells)")
        #expect(table.figures == expected, "\(cells)")
        #expect(table.texts(.kind)?.allSatisfy { $0 == nil } == true, "\(cells)")
    }
}
