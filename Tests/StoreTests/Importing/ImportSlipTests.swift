import Testing

@testable import TestSupport

/// Mistakes that are easy to make and hard to see afterwards.
@Suite struct ImportSlipTests {
    private let site: Sandbox

    init() throws {
        site = try Sandbox(files: ["expense-site.yml": "currency: USD\nrates: {GBP: 2}"])
        try site.writeStatement(["2025-03-03,Bus,-2.00"], to: "a.csv")
        try site.writeStatement(["2025-03-04,Bus,-2.00"], to: "b.csv")
    }

    @Test func anAccountRemembersTheCurrencyThatItWasGiven() throws {
        try site.run("import", "a.csv", "--account", "UK", "--currency", "GBP")
        let report = try site.run("import", "b.csv", "--account", "UK").output
        #expect(report.contains("currency taken as GBP"))
        #expect(try site.storedRows() == ["2025-03-03 200 GBP Bus", "2025-03-04 200 GBP Bus"])
    }

    @Test func aSecondImportCannotCorrectTheCurrencyAndSaysWhatCan() throws {
        let inPounds = ["import", "a.csv", "--account", "UK", "--currency", "GBP"]
        try site.run("import", "a.csv", "--account", "UK")
        let warning = """
            warning: a.csv is read in GBP, but rows that were there already stay in USD
              if USD is wrong: expense-site import --undo 1

            """
        #expect(try site.run(inPounds).messages == warning)
        #expect(try site.storedRows() == ["2025-03-03 200 USD Bus"])

        let report = try site.run("import", "--undo", "1").output
        #expect(
            report.hasPrefix(
                "Undid import 1: 0 rows removed, and 1 kept that another import also holds (2); 1 row changed"
            ))
        #expect(try site.storedRows() == ["2025-03-03 200 GBP Bus"])
        #expect(try site.run("import", "--undo", "2").output == "Undid import 2: 1 row removed.\n")
    }

    @Test func anAccountAnswersToItsNameInAnyCase() throws {
        let first = try site.run("import", "a.csv", "--account", "Checking")
        #expect(first.messages == "Started a new store: \(site.folder.string)/expenses.sqlite\n")
        let second = try site.run("import", "b.csv", "--account", "checking")
        #expect(second.output.contains("Import 2 added 1 row to Checking."))
        #expect(second.messages == "")
        let third = try site.importRows("2025-03-09,Tea,-1.00", into: "Card")
        #expect(third.contains("Import 3 added 1 row to the new account Card."))
        #expect(try site.answer(to: "SELECT name FROM accounts ORDER BY id") == "Checking Card")
    }

    @Test func readingAFileInASecondWayIsPointedOut() throws {
        try site.writeStatement(["01/02/2025,Bus,-2.00"], to: "a.csv")
        try site.run("import", "a.csv", "--account", "A", "--dates", "mdy")
        let second = try site.run("import", "a.csv", "--account", "A", "--dates", "dmy")
        let warning = """
            warning: import 1 read 1 row of a.csv in another way, and that reading stays
              to have this one instead: expense-site import --undo 1

            """
        #expect(second.messages == warning)
        #expect(try site.storedRows() == ["2025-01-02 200 USD Bus"])
        try site.run("import", "--undo", "1")
        #expect(try site.storedRows() == ["2025-02-01 200 USD Bus"])
    }

    @Test func aRowThatTheBankCallsAReturnIsNoIncome() throws {
        let statement = """
            Date,Description,Type,Amount
            2025-03-03,Bus,Sale,-500.00
            2025-03-04,Airline,Return,420.00
            """
        try site.write(statement, to: "a.csv")
        try site.run("import", "a.csv", "--account", "Card")
        #expect(try site.query().total == "80.00")
        try site.run("edit", "2", "--amount", "400")
        #expect(try site.query().total == "100.00")
    }

    @Test func aRefundFindsItsCategoryInAnyCase() throws {
        let statement = """
            Date,Payee,Category,Debit,Credit
            2025-03-03,A,HOME,90.00,
            2025-03-04,B,Home,,10.00
            """
        try site.write(statement, to: "a.csv")
        try site.run("import", "a.csv", "--account", "Card")
        #expect(try site.query().total == "80.00")
    }
}
