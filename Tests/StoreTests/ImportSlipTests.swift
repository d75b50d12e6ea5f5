import Testing

@testable import TestSupport

/// Mistakes that are easy to make and hard to see afterwards.
struct ImportSlipTests {
    private let site: Sandbox

    init() throws {
        site = try Sandbox(files: ["expense-site.yml": "currency: USD\nrates: {GBP: 2}"])
        try site.writeStatement(["2025-03-03,Bus,-2.00"], to: "a.csv")
        try site.writeStatement(["2025-03-04,Bus,-2.00"], to: "b.csv")
    }

    @Test func anAccountRemembersTheCurrencyThatItWasGiven() throws {
        try site.run("import", "a.csv", "--account", "UK", "--currency", "GBP")
        #expect(
            try site.run("import", "b.csv", "--account", "UK").output.contains(
                "currency taken as GBP"))
        #expect(try site.storedRows() == ["2025-03-03 200 GBP Bus", "2025-03-04 200 GBP Bus"])
    }

    @Test func aSecondImportCannotCorrectTheCurrencyAndSaysWhatCan() throws {
        try site.run("import", "a.csv", "--account", "UK")
        #expect(
            try site.run("import", "a.csv", "--account", "UK", "--currency", "GBP").messages
                .contains("stay in USD"))
        #expect(
            try site.run("import", "--undo", "1").output.contains("another import also holds (2)"))
        #expect(try site.run("import", "--undo", "2").output.contains("1 row removed"))
        try site.run("import", "a.csv", "--account", "UK", "--currency", "GBP")
        #expect(try site.storedRows() == ["2025-03-03 200 GBP Bus"])
    }

    @Test func anAccountAnswersToItsNameInAnyCase() throws {
        #expect(
            try site.run("import", "a.csv", "--account", "Checking").messages.contains(
                "Started a new store"))
        let second = try site.run("import", "b.csv", "--account", "checking")
        #expect(second.output.contains("1 row to Checking.") && second.messages.isEmpty)
        #expect(
            try site.importRows("2025-03-09,Tea,-1.00", into: "Card").contains(
                "to the new account Card"))
    }

    @Test func readingAFileInASecondWayIsPointedOut() throws {
        try site.writeStatement(["01/02/2025,Bus,-2.00"])
        try site.run("import", "statement.csv", "--account", "A", "--dates", "mdy")
        #expect(
            try site.run("import", "statement.csv", "--account", "A", "--dates", "dmy").messages
                .contains("--undo 1"))
    }

    @Test func aRowThatTheBankCallsAReturnIsNoIncome() throws {
        try site.write(
            "Date,Description,Type,Amount\n2025-03-03,Bus,Sale,-500.00\n2025-03-04,Airline,Return,420.00\n",
            to: "a.csv"
        )
        try site.run("import", "a.csv", "--account", "Card")
        #expect(try site.query().total == "80.00")
        try site.run("edit", "2", "--amount", "400")
        #expect(try site.query().total == "100.00")
    }

    @Test func aRefundFindsItsCategoryInAnyCase() throws {
        try site.write(
            "Date,Payee,Category,Debit,Credit\n2025-03-03,A,HOME,90.00,\n2025-03-04,B,Home,,10.00\n",
            to: "a.csv")
        try site.run("import", "a.csv", "--account", "Card")
        #expect(try site.query().total == "80.00")
    }
}
