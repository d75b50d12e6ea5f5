import Support
import Testing

@testable import TestSupport

struct ImportingTwiceTests {
    private let site: Sandbox
    private let bus = "2025-03-03,Bus,-2.00"
    private let late = "2025-03-04,Hotel,-80.00"
    private let rent = "2025-03-05,Rent,-900.00"

    init() throws { site = try Sandbox() }

    @Test func twoEqualFaresStayTwo() throws {
        try site.importRows(bus, bus)
        #expect(try site.importRows(bus, bus).contains("0 rows added, 2 already there"))
        #expect(try site.storedRows().count == 2)
    }

    @Test func aRowThatPostedLateIsAdded() throws {
        try site.importRows(bus, rent)
        try site.importRows(bus, late, rent)
        #expect(try site.answer(to: "SELECT name FROM expenses ORDER BY id") == "Bus Rent Hotel")
    }

    @Test func theSameFeeOnTwoDaysOrInTwoAccountsIsAnotherRow() throws {
        try site.importRows("2025-01-31,Fee,-5.00")
        try site.importRows("2025-02-01,Fee,-5.00")
        try site.importRows("2025-02-01,Fee,-5.00", into: "Savings")
        #expect(try site.storedRows().count == 3)
    }

    @Test func aBanksIdentifierDoesNotMakeRowsTheSame() throws {
        for (date, amount, account) in [
            (13, 2, "Bank"), (14, 2, "Bank"), (13, 3, "Bank"), (13, 2, "Savings"),
        ] {
            try site.write(
                "<OFX><STMTTRN><DTPOSTED>202503\(date)<TRNAMT>-\(amount)<FITID>1<NAME>Bus</OFX>",
                to: "a.ofx")
            try site.run("import", "a.ofx", "--account", account)
        }
        #expect(try site.storedRows().count == 4)
    }

    @Test func renamedEditedAndDeletedRowsDoNotComeBack() throws {
        try site.write(
            "rules: [{if: \"name == 'Bus'\", set: {name: Transit}}]", to: "expense-site.yml")
        try site.importRows(bus, late, rent)
        try site.run(
            "edit", "2", "--name", "Inn", "--amount", "70", "--date", "2025-03-09", "--account",
            "Cash")
        try site.run("delete", "3")
        try site.importRows(bus, late, rent)
        #expect(
            try site.query("--sort", "dateOldest").lines == [
                "2025-03-03 2.00 Transit", "2025-03-09 70.00 Inn",
            ])
    }

    @Test func aMistypedAccountIsRefusedUnlessForced() throws {
        try site.importRows(bus, rent)
        #expect(
            try site.failure("import", "statement.csv", "--account", "Chekcing").contains(
                "--account 'Checking'"))
        #expect(try site.answer(to: "SELECT name FROM accounts") == "Checking")
        try site.run("import", "statement.csv", "--account", "Chekcing", "--force")
        #expect(try site.storedRows().count == 4)
    }

    @Test func undoKeepsWhatALaterImportHeldAndNamesEditsFirst() throws {
        try site.importRows(bus, late)
        try site.importRows(late, rent)
        try site.run("edit", "1", "--category", "Travel")
        #expect(
            try site.failure("import", "--undo", "1").contains("id 1, 2025-03-03, 'Bus': category"))
        #expect(
            try site.run("import", "--undo", "1", "--force").output.contains(
                "1 row removed, and 1 kept"))
        #expect(try site.answer(to: "SELECT name FROM expenses ORDER BY id") == "Hotel Rent")
        try site.run("import", "--undo", "2")
        #expect(try site.storedRows() == [])
    }

    @Test(arguments: 1...6)
    func overlappingExportsInAnyOrderGiveTheSameRows(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let days = (10...21).map { day in
            (0..<random.number(in: 1...4)).map { _ in
                (day: day, name: random.pick(["Bus", "Café"]), units: random.number(in: 2...3))
            }
        }
        let periods = [0...5, 3...8, 6...11, 0...random.number(in: 0...11)]
        for (index, period) in periods.enumerated() {
            let rows = days[period].joined().map { "2025-02-\($0.day),\($0.name),-\($0.units).00" }
            try site.writeStatement(rows.shuffled(using: &random), to: "\(index).csv")
        }
        var files = [0, 1, 2, 3, random.number(in: 0...3)].map { "\($0).csv" }.shuffled(
            using: &random)[...]
        while !files.isEmpty {
            let count = random.number(in: 1...2)
            try site.run(["import", "--account", "A"] + files.prefix(count))
            files = files.dropFirst(count)
        }
        #expect(
            try site.storedRows().sorted()
                == days.joined().map { "2025-02-\($0.day) \($0.units)00 USD \($0.name)" }.sorted())
    }
}
