import Support
import Testing

@testable import TestSupport

@Suite struct ImportingTwiceTests {
    private struct Purchase {
        let day: Int
        let name: String
        let dollars: Int

        var asWritten: String { "2025-02-\(day),\(name),-\(dollars).00" }
        var asStored: String { "2025-02-\(day) \(dollars)00 USD \(name)" }
    }

    private let site: Sandbox
    private let bus = "2025-03-03,Bus,-2.00"
    private let hotel = "2025-03-04,Hotel,-80.00"
    private let rent = "2025-03-05,Rent,-900.00"

    init() throws { site = try Sandbox() }

    @Test func twoEqualFaresStayTwo() throws {
        try site.importRows(bus, bus)
        #expect(try site.importRows(bus, bus).contains(": 0 rows added, 2 already there"))
        #expect(try namesInOrderOfID() == "Bus Bus")
    }

    @Test func aRowThatPostedLateIsAdded() throws {
        try site.importRows(bus, rent)
        try site.importRows(bus, hotel, rent)
        #expect(try namesInOrderOfID() == "Bus Rent Hotel")
    }

    @Test func theSameFeeOnTwoDaysOrInTwoAccountsIsAnotherRow() throws {
        try site.importRows("2025-01-31,Fee,-5.00")
        try site.importRows("2025-02-01,Fee,-5.00")
        try site.importRows("2025-02-01,Fee,-5.00", into: "Savings")
        let accounts = try site.answer(to: "SELECT account FROM expenses ORDER BY id")
        #expect(accounts == "Checking Checking Savings")
    }

    @Test func aBanksIdentifierDoesNotMakeRowsTheSame() throws {
        func importFare(day: Int, dollars: Int, into account: String) throws {
            let fields = "<DTPOSTED>202503\(day)<TRNAMT>-\(dollars)<FITID>1<NAME>Bus"
            try site.write("<OFX><STMTTRN>\(fields)</OFX>", to: "a.ofx")
            try site.run("import", "a.ofx", "--account", account)
        }
        try importFare(day: 13, dollars: 2, into: "Bank")
        try importFare(day: 14, dollars: 2, into: "Bank")
        try importFare(day: 13, dollars: 3, into: "Bank")
        try importFare(day: 13, dollars: 2, into: "Savings")
        #expect(try site.answer(to: "SELECT amount FROM expenses ORDER BY id") == "200 200 300 200")
    }

    @Test func renamedEditedAndDeletedRowsDoNotComeBack() throws {
        let rule = "rules: [{if: \"name == 'Bus'\", set: {name: Transit}}]"
        try site.write(rule, to: "expense-site.yml")
        try site.importRows(bus, hotel, rent)
        try site.run(
            "edit", "2", "--name", "Inn", "--amount", "70", "--date", "2025-03-09",
            "--account", "Cash")
        try site.run("delete", "3")
        try site.importRows(bus, hotel, rent)
        let lines = try site.query("--sort", "dateOldest").lines
        #expect(lines == ["2025-03-03 2.00 Transit", "2025-03-09 70.00 Inn"])
    }

    @Test func aMistypedAccountIsRefusedUnlessForced() throws {
        try site.importRows(bus, rent)
        let refusal = """
            error: statement.csv: 2 of its 2 rows are in the account 'Checking' already
              did you mean --account 'Checking'? If they are truly different rows, add --force

            """
        #expect(try site.failure("import", "statement.csv", "--account", "Chekcing") == refusal)
        #expect(try site.answer(to: "SELECT name FROM accounts") == "Checking")
        try site.run("import", "statement.csv", "--account", "Chekcing", "--force")
        #expect(try namesInOrderOfID() == "Bus Rent Bus Rent")
    }

    @Test func undoKeepsWhatALaterImportHeldAndNamesEditsFirst() throws {
        try site.importRows(bus, hotel)
        try site.importRows(hotel, rent)
        try site.run("edit", "1", "--category", "Travel")
        let refusal = """
            error: undoing import 1 would lose your edits to 1 row
                id 1, 2025-03-03, 'Bus': category
              nothing was changed; add --force to undo it all the same

            """
        #expect(try site.failure("import", "--undo", "1") == refusal)
        #expect(try namesInOrderOfID() == "Bus Hotel Rent")

        let report = try site.run("import", "--undo", "1", "--force").output
        #expect(report.hasPrefix("Undid import 1: 1 row removed, and 1 kept"))
        #expect(try namesInOrderOfID() == "Hotel Rent")
        try site.run("import", "--undo", "2")
        #expect(try site.storedRows() == [])
    }

    @Test(arguments: 1...6)
    func overlappingExportsInAnyOrderGiveTheSameRows(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let purchasesByDay = (10...21).map { purchases(on: $0, using: &random) }
        let periods = [0...5, 3...8, 6...11, 0...random.number(in: 0...11)]
        var files: [String] = []
        for period in periods {
            let file = "\(files.count).csv"
            let rows = purchasesByDay[period].joined().map(\.asWritten)
            try site.writeStatement(rows.shuffled(using: &random), to: file)
            files.append(file)
        }
        files.append(random.pick(files))
        files.shuffle(using: &random)

        while !files.isEmpty {
            let batch = files.prefix(random.number(in: 1...2))
            try site.run(["import", "--account", "A"] + batch)
            files.removeFirst(batch.count)
        }
        let expected = purchasesByDay.joined().map(\.asStored)
        #expect(try site.storedRows().sorted() == expected.sorted())
    }

    /// With so few names and prices, many are equal.
    private func purchases(on day: Int, using random: inout SeededRandom) -> [Purchase] {
        (0..<random.number(in: 1...4)).map { _ in
            Purchase(
                day: day, name: random.pick(["Bus", "Café"]), dollars: random.number(in: 2...3))
        }
    }

    private func namesInOrderOfID() throws -> String {
        try site.answer(to: "SELECT name FROM expenses ORDER BY id")
    }
}
