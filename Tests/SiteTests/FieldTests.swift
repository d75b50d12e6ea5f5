import Support
import Testing

@testable import TestSupport

struct FieldTests {
    @Test func moneyIsRoundedOnceForEachRowAndNilStaysNil() throws {
        let site = try Sandbox.invoices()
        #expect(try site.column("net") == ["100.00", "9.35", "102.80", "", "-10.00"])
        #expect(try site.column("vat") == ["19.00", "0.65", "7.20", "", "-1.90"])
        let groups = try site.run(
            "query", "--by", "vatRate", "--sort", "vat desc", "--format", "csv"
        ).output
        #expect(
            groups
                == "key,count,total,net,vat\n19,2,107.10,90.00,17.10\n7,2,120.00,112.15,7.85\nNone,1,5.00,0.00,0.00\n"
        )
        #expect(
            try site.run("query", "net > 50", "--format", "json").output.contains(
                #""totals":{"net":"202.80","vat":"26.20"}"#))
    }

    @Test func aSourcesOwnColumnsAreReadAsTheirFormatSays() throws {
        let site = try Sandbox.invoices(
            settings: "fields: {fee: {as: money}, Paid on: {as: date}, km: {as: text}}")
        #expect(try site.column("fee") == ["1.50", "", "11.06", "", ""])
        #expect(try site.column("paidOn") == ["2025-02-13", "", "2025-03-01", "", ""])
        #expect(try site.query("km BEGINSWITH '13'").count == 1)
    }

    @Test func wholeNumbersBesideCentsAreCents() throws {
        let site = try Sandbox(
            sql:
                "CREATE TABLE expenses (date, amount_cents, vat); INSERT INTO expenses VALUES ('2025-01-01', 11900, 1900)",
            files: ["expense-site.yml": "fields: {vat: {as: money}}"])
        #expect(try site.column("vat") == ["19.00"])
    }

    @Test func rulesSetDeclaredFieldsAndSplitsDivideMoney() throws {
        let site = try Sandbox.invoices(
            settings: """
                fields:
                  fee: {as: money}
                  tip: {as: money}
                  part: {as: percent}
                  claim: {is: amount * part, as: money}
                rules:
                  - {if: id == 1, set: {tip: 1.01}, split: [{share: 33%, set: {part: 50%}}, {set: {part: 1}}]}
                """)
        #expect(try site.column("fee").prefix(2) == ["0.50", "1.00"])
        #expect(try site.column("tip").prefix(2) == ["0.33", "0.68"])
        #expect(try site.column("claim").prefix(3) == ["19.64", "79.73", ""])
    }

    @Test func aPredicateGivesAFlagAndDivisionByZeroNil() throws {
        let site = try Sandbox.invoices(
            settings:
                "fields: {over: {is: (amount - 100) * large, as: money}, large: {is: amount > 100}, odd: {is: 10 / (amount - 5)}}"
        )
        #expect(try site.column("over") == ["19.00", "0.00", "10.00", "0.00", "0.00"])
        #expect(try site.column("odd")[1...3] == ["2", "0.095238095238", ""])
    }

    @Test(arguments: [
        ("net: {is: amount / vatRat}", "6:22: error: there is no field 'vatRat'"),
        (
            "net: {is: name, as: money}",
            "6:13: error: this gives text, and 'as: money' needs a number"
        ),
        ("net: {is: name * 2}", "6:13: error: this is text, where a number is needed"),
        ("a: {is: b}\n  b: {is: a + 1}", "this is computed from itself"),
        ("a: {is: a}", "6:11: error: this is computed from itself"),
        ("vatRte: {title: VAT}", "did you mean 'vatRate'"),
        ("fee: {is: amount}", "the rows have a field 'fee' already"),
        ("amount: {as: number}", "it can only be given a title"),
        ("share: {is: amount, as: money}", "a money field cannot be called 'share'"),
        ("scan: {as: money}", "id 1, column 'scan': 'desk.pdf' is not an amount"),
        ("scan: {folder: x}", "only a field of files has a folder"),
        ("a: {is: amount * 1e17, as: money}", "past the limit of 2^53"),
        ("a: {is: amount * %@}", "a formula takes no arguments"),
        ("a: {is: amount}\nrules: [{if: a > 1, set: {notes: x}}]", "is computed after the rules"),
    ])
    func aFaultyFieldIsAnErrorWithItsPosition(field: String, message: String) throws {
        let messages = try Sandbox.invoices(settings: "fields:\n  " + field).failure("build")
        #expect(messages.contains(message), "\(messages)")
    }

    @Test func aColumnThatIsSignedLikeTheAmountIsTurnedWithIt() throws {
        let site = try Sandbox(files: [
            "bank.csv":
                "Date,Payee,Amount,VAT,Fee\n2025-01-02,Desk,-119.00,-19.00,1.00\n2025-01-20,Desk,119.00,19.00,1.00\n2025-01-21,Client,238.00,38.00,\n",
            "expense-site.yml": "fields: {vat: {as: money}, fee: {as: money}}",
        ])
        try site.run("import", "bank.csv", "--account", "Bank", "--spending", "negative")
        #expect(try site.column("amount") == ["119.00", "-119.00", "238.00"])
        #expect(try site.column("vat") == ["19.00", "-19.00", "38.00"])
        #expect(try site.column("fee") == ["1.00", "1.00", ""])
    }

    @Test func aCellInAnotherCurrencyThanItsRowIsRefused() throws {
        let site = try Sandbox.invoices(settings: "fields: {fee: {as: money}}")
        try site.execute("UPDATE expenses SET fee = 'GBP 2,00' WHERE id = 2")
        #expect(try site.failure("query").contains("'GBP 2,00' is not in its row's currency"))
    }

    @Test func aRulesMoneyCountsOnceInARowThatWasSplitByHand() throws {
        let site = try Sandbox(files: [
            "expense-site.yml":
                "fields: {cost: {as: money}}\nrules: [{if: amount > 0, set: {cost: 10}}]"
        ])
        for _ in 1...2 { try site.run("add", "20", "Shop") }
        try site.run("split", "1", "Health=15", "Office=rest")
        try site.run("split", "2", "Health=10", "Office=rest")
        #expect(try site.column("cost") == ["7.50", "2.50", "5.00", "5.00"])
    }

    @Test func aSourcesNumbersKeepEveryDigit() throws {
        let site = try Sandbox.invoices(
            settings: "", page: block("expenses", "fields: [km]", "sort: dateOldest"))
        try site.execute("UPDATE expenses SET km = iif(id = 1, 0.123456789012, 0.0001)")
        #expect(try site.built().contains("0.123456789012 0.0001 "))
    }

    @Test func aColumnOfHundredthsIsNotTakenForFractionsInSilence() throws {
        let site = try Sandbox.invoices(settings: "fields: {vatRate: {as: percent}}")
        #expect(
            try site.run("build").messages.contains(
                "vatRate holds 19, and a percentage is a fraction of one"))
    }

    @Test func everyColumnFollowsTheLocale() throws {
        let site = try Sandbox.invoices(
            settings:
                "locale: de_DE\nfields: {fee: {as: money}, paidOn: {as: date}, part: {is: 1 / 3, as: percent}}",
            page: block(
                "expenses", "fields: [id, km, fee, paidOn, part, vatRate, originalAmount]",
                "sort: dateOldest"))
        let text = try site.built().replacing("\u{A0}", with: " ")
        #expect(text.contains("1 1.389,6 1,50 $ 13. Feb. 2025 33,3 % 19 119,00 $"))
        #expect(text.contains("3 12,0 11,06 $ 1. März 2025 33,3 % 7 100,00 EUR"))
    }

    @Test(arguments: ["shout", "twice"])
    func aFieldThatRestsOnAHiddenOneIsHidden(field: String) throws {
        let settings =
            "fields: {shout: {is: uppercase(notes)}, twice: {is: lowercase(shout)}}\npublish: {hide: [notes]}"
        for page in [
            block("expenses", "fields: [\(field)]"),
            "---\nvalues: {a: {by: \(field)}}\n---\n{{a.name}}",
        ] {
            #expect(
                try Sandbox.invoices(settings: settings, page: page).failure("build").contains(
                    "the field '\(field)' is hidden"))
        }
    }

    @Test func aComputedFieldHoldsNoNameThatWasWithdrawnWithTheNotes() throws {
        let site = try Sandbox(files: [
            "bank.csv":
                "Date,Payee,Memo,Amount\n2025-01-02,,zebra clinic,-5.00\n2025-01-03,Bakery,bread,-6.00\n",
            "expense-site.yml":
                "fields: {loud: {is: uppercase(merchant)}, who: {is: name}}\npublish: {hide: [notes]}",
            "content/index.md": block("expenses", "fields: [date, loud, who, amount]"),
        ])
        try site.run("import", "bank.csv", "--account", "Bank")
        #expect(try site.built().contains("BAKERY"))
        for (path, bytes) in try site.contents() {
            #expect(
                !String(decoding: bytes, as: UTF8.self).lowercased().contains("zebra"), "\(path)")
        }
    }

    /// Net and VAT make up the amount in every row, so they do in every total.
    @Test func partsAddUpToTheCent() throws {
        var random = SeededRandom(seed: 18)
        let rows = (0..<300).map { _ in
            (cents: random.number(in: -5000...90000), rate: random.pick([0, 5, 7, 19, 21]))
        }
        let values = rows.map { "('2025-01-01', \($0.cents), \($0.rate))" }.joined(separator: ",")
        let site = try Sandbox(
            sql:
                "CREATE TABLE expenses (date, amount_cents, vat_rate); INSERT INTO expenses VALUES \(values)",
            files: ["expense-site.yml": Sandbox.vatFields + "source: {spending: positive}"])
        func cents(_ field: String) throws -> [Int?] {
            try site.column(field).map { Int($0.replacing(".", with: "")) }
        }
        let nets = rows.map {
            $0.cents.signum() * ((abs($0.cents) * 200 + 100 + $0.rate) / (200 + 2 * $0.rate))
        }
        #expect(try cents("net") == nets)
        #expect(try cents("vat") == zip(rows, nets).map { $0.cents - $1 })
    }
}
