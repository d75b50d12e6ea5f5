import Foundation
import Support
import Testing

@testable import TestSupport

struct SpellingPropertyTests {
    private struct Payment {
        let day: Int
        let cents: Int
        let name: String
    }

    @Test(arguments: 1...20)
    func everySpellingImportsToTheSameRows(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        // Only the last day shows which number is the month.
        let payments = [2, 3, 5, 8, 11, 25].map { day in
            Payment(
                day: day,
                cents: random.number(in: 1...random.pick([999, 99_999_999])) * (day == 5 ? -1 : 1),
                name: random.pick([
                    "Café Noël", "Smith, Jones; Co", "The \"Bar\"", "Shop 24", "A|B",
                ]))
        }
        let text = Self.statement(of: payments, using: &random)
        let site = try Sandbox()
        let encoding = random.pick(["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1252"])
        try site.write(text, to: "statement", encoding: encoding)
        try site.run("import", "statement", "--account", "A")
        let expected = payments.map {
            String(format: "2025-02-%02d", $0.day) + " \($0.cents) USD \($0.name)"
        }
        #expect(try site.storedRows() == expected, "\(encoding): \(text)")
    }

    private static func statement(of payments: [Payment], using random: inout SeededRandom)
        -> String
    {
        let date = random.pick([
            "2025-02-DD", "202502DD", "2025.02.DD.", "DD/02/2025", "2/DD/25", "DD.02.25",
            "DD-Feb-2025", "Feb DD, 2025",
            "2025-02-DDT23:30:00-08:00",
        ])
        let (group, mark) = random.pick([
            ("", "."), (",", "."), (".", ","), (" ", ","), ("'", "."), ("", ","),
        ])
        let (headings, out, received) = random.pick([
            ("Amount", "-#", "#"), ("Betrag", "#-", "+#"), ("Montant", "($#)", "$#"),
            ("Amount", "# DR", "# CR"),
            ("Debit|Credit", "#|", "|#"), ("Haben|Soll", "0|-#", "#|0"),
            ("Af Bij|Bedrag", "Af|#", "Bij|#"),
        ])
        let body = payments.map { payment -> [String] in
            let digits = Array(String(abs(payment.cents) / 100))
            let whole = digits.indices.map {
                ($0 > 0 && (digits.count - $0) % 3 == 0 ? group : "") + [digits[$0]]
            }
            let number = whole.joined() + mark + String(format: "%02d", abs(payment.cents) % 100)
            let money = (payment.cents > 0 ? out : received).replacing("#", with: number)
            return [date.replacing("DD", with: String(format: "%02d", payment.day)), payment.name]
                + money.components(separatedBy: "|")
        }
        let title = random.pick([
            [], [["Statement of account"], ["Printed", "2025-03-01", "12.00"], []],
        ])
        let header =
            random.pick([["Date", "Description"], ["Datum", "Empfänger"]])
            + headings.components(separatedBy: "|")
        let rows = title + [header] + (random.happens(perThousand: 500) ? body : body.reversed())
        let (separator, quotesAll) = (
            random.pick([",", ";", "\t", "|"]), random.happens(perThousand: 300)
        )
        func written(_ cell: String) -> String {
            quotesAll || cell.contains(separator) || cell.contains("\"")
                ? "\"\(cell.replacing("\"", with: "\"\""))\"" : cell
        }
        return rows.map { $0.map(written).joined(separator: separator) }.joined(
            separator: random.pick(["\n", "\r\n", "\r"]))
    }
}
