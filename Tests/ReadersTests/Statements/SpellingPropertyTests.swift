import Foundation
import Support
import Testing

@testable import TestSupport

/// However a bank spells a statement, it imports to the same rows.
struct SpellingPropertyTests {
    private static let names = ["Café Noël", "Smith, Jones; Co", "The \"Bar\"", "Shop 24", "A|B"]
    private static let encodings = ["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1252"]

    @Test(arguments: 1...20)
    func everySpellingImportsToTheSameRows(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        // Only the last day shows which number is the month.
        let payments = [2, 3, 5, 8, 11, 25].map { day in
            let size = random.number(in: 1...random.pick([999, 99_999_999]))
            return Payment(day: day, cents: day == 5 ? -size : size, name: random.pick(Self.names))
        }
        let text = BankStyle(using: &random).statement(of: payments)
        let encoding = random.pick(Self.encodings)

        let site = try Sandbox()
        try site.write(text, to: "statement", encoding: encoding)
        try site.run("import", "statement", "--account", "A")
        let expected = payments.map { "2025-02-\($0.dayDigits) \($0.cents) USD \($0.name)" }
        #expect(try site.storedRows() == expected, "\(encoding): \(text)")
    }
}

private struct Payment {
    /// In February 2025.
    let day: Int
    /// Money out is positive.
    let cents: Int
    let name: String

    var dayDigits: String { String(format: "%02d", day) }
}

/// One bank's way of writing a statement.
private struct BankStyle {
    /// The columns of the money. `#` stands for the number, and a bar parts two cells.
    private struct Money {
        let headings: String
        let out: String
        let received: String
    }

    private struct Marks {
        let thousands: String
        let decimal: String
    }

    private static let dates = [
        "2025-02-DD", "202502DD", "2025.02.DD.", "DD/02/2025", "2/DD/25", "DD.02.25", "DD-Feb-2025",
        "Feb DD, 2025", "2025-02-DDT23:30:00-08:00",
    ]
    private static let allMarks = [
        Marks(thousands: "", decimal: "."), Marks(thousands: ",", decimal: "."),
        Marks(thousands: ".", decimal: ","), Marks(thousands: " ", decimal: ","),
        Marks(thousands: "'", decimal: "."), Marks(thousands: "", decimal: ","),
    ]
    private static let allMoney = [
        Money(headings: "Amount", out: "-#", received: "#"),
        Money(headings: "Betrag", out: "#-", received: "+#"),
        Money(headings: "Montant", out: "($#)", received: "$#"),
        Money(headings: "Amount", out: "# DR", received: "# CR"),
        Money(headings: "Debit|Credit", out: "#|", received: "|#"),
        Money(headings: "Haben|Soll", out: "0|-#", received: "#|0"),
        Money(headings: "Af Bij|Bedrag", out: "Af|#", received: "Bij|#"),
    ]

    private let date: String
    private let marks: Marks
    private let money: Money
    private let title: [[String]]
    private let headings: [String]
    private let isOldestFirst: Bool
    private let separator: String
    private let quotesEveryCell: Bool
    private let lineEnd: String

    init(using random: inout SeededRandom) {
        date = random.pick(Self.dates)
        marks = random.pick(Self.allMarks)
        money = random.pick(Self.allMoney)
        title = random.pick([
            [], [["Statement of account"], ["Printed", "2025-03-01", "12.00"], []],
        ])
        headings = random.pick([["Date", "Description"], ["Datum", "Empfänger"]])
        isOldestFirst = random.happens(perThousand: 500)
        separator = random.pick([",", ";", "\t", "|"])
        quotesEveryCell = random.happens(perThousand: 300)
        lineEnd = random.pick(["\n", "\r\n", "\r"])
    }

    func statement(of payments: [Payment]) -> String {
        let header = headings + money.headings.components(separatedBy: "|")
        let body = (isOldestFirst ? payments : payments.reversed()).map(cells)
        let lines = (title + [header] + body).map { $0.map(quoted).joined(separator: separator) }
        return lines.joined(separator: lineEnd)
    }

    private func cells(of payment: Payment) -> [String] {
        let pattern = payment.cents > 0 ? money.out : money.received
        let amounts = pattern.replacing("#", with: number(cents: abs(payment.cents)))
        let day = date.replacing("DD", with: payment.dayDigits)
        return [day, payment.name] + amounts.components(separatedBy: "|")
    }

    private func number(cents: Int) -> String {
        var whole = cents / 100
        var tail = marks.decimal + String(format: "%02d", cents % 100)
        while whole >= 1000 {
            tail = marks.thousands + String(format: "%03d", whole % 1000) + tail
            whole /= 1000
        }
        return "\(whole)\(tail)"
    }

    private func quoted(_ cell: String) -> String {
        guard quotesEveryCell || cell.contains(separator) || cell.contains("\"") else {
            return cell
        }
        return "\"" + cell.replacing("\"", with: "\"\"") + "\""
    }
}
