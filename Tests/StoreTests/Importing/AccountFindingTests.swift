import Testing

@testable import TestSupport

@Suite struct AccountFindingTests {
    private static let visa = ["03-02,Tea,-1.10", "03-03,Grocer,-33.00", "03-04,Cinema,-12.00"]
    private static let amex = ["03-02,Fuel,-50.00", "03-03,Books,-21.00", "03-04,Bus,-2.00"]
    private let site: Sandbox

    init() throws {
        site = try Sandbox()
        try site.download("visa.csv", Self.visa, into: "Visa")
        try site.download("bank.csv", ["03-01,Rent,-900.00"], opening: 200_000, into: "Bank")
    }

    @Test func eachFileGoesToTheAccountOfItsLayoutAsAnImportOfItsOwn() throws {
        try site.writeDownload("a.csv", ["03-10,Tea,-1.20"])
        try site.writeDownload("b.csv", ["03-11,Power,-60.00"], opening: 110_000)
        let report = try site.run("import", "a.csv", "b.csv").output
        #expect(report.contains("Import 3 added 1 row to Visa"))
        #expect(report.contains("Import 4 added 1 row to Bank"))
    }

    @Test func sharedRowsTellTwoAccountsOfOneLayoutApart() throws {
        try site.download("amex.csv", Self.amex, into: "Amex")
        #expect(
            try site.download("new.csv", Self.amex.suffix(1) + ["03-09,Tea,-1.00"], into: nil)
                .output.contains("1 row to Amex"))

        try site.writeDownload("open.csv", ["03-20,Tea,-1.00"])
        try site.writeDownload("clear.csv", ["03-11,Power,-60.00"], opening: 110_000)
        let before = try site.storedRows()
        let messages = try site.failure("import", "clear.csv", "open.csv")
        #expect(messages.contains("open.csv: it could be from several accounts"))
        #expect(messages.hasSuffix("--account Visa\n    --account Amex\n"))
        #expect(try site.storedRows() == before)
    }

    @Test func otherRowsForTheSameDaysAreAnotherAccounts() throws {
        try site.writeDownload("amex.csv", Self.amex)
        #expect(
            try site.failure("import", "amex.csv").contains("no account has had a file like it"))
    }

    @Test func twoNewFilesThatContradictEachOtherAreRefused() throws {
        try site.writeDownload("a.csv", Self.visa.map { $0.replacing("03-0", with: "03-1") })
        try site.writeDownload("b.csv", Self.amex.map { $0.replacing("03-0", with: "03-1") })
        #expect(try site.failure("import", "a.csv", "b.csv").contains("are from two accounts"))
    }

    @Test func anAccountNumberDecides() throws {
        func write(number: String, day: String) throws {
            let rows = "Date,Payee,Amount\n2025-03-\(day),Tea \(number),-1.00\n"
            try site.write("Account number,\(number)\n\n" + rows, to: "new.csv")
        }
        for (number, account) in [("11112222", "Home"), ("33334444", "Trips")] {
            try write(number: number, day: "01")
            try site.run("import", "new.csv", "--account", account)
        }
        try write(number: "33334444", day: "09")
        #expect(try site.run("import", "new.csv").output.contains("1 row to Trips"))
        try write(number: "55556666", day: "09")
        #expect(try site.failure("import", "new.csv").contains("no account has had"))
    }

    @Test func mapAndPeriodJoinAnExportToAnAccount() throws {
        let export = """
            Date,Account,Payee,Amount
            2025-02-10,OLD VISA,Florist,-9.00
            2025-03-01,OLD VISA,Tea house,-1.10
            2025-03-02,OLD VISA,Grocery,-33.00
            2025-03-03,Wallet,Stall,-3.00
            2025-04-03,Wallet,Stall,-4.00

            """
        try site.write(export, to: "all.csv")
        #expect(
            try site.failure("import", "all.csv", "--account", "App", "--map", "OLD VIZA=Visa")
                .contains("did you mean 'OLD VISA'?"))
        let report = try site.run(
            "import", "all.csv", "--account", "App", "--map", "old visa=visa", "--period",
            "..2025-03"
        ).output
        #expect(report.contains("2 rows added, 2 already there, 1 left out"))
        #expect(report.contains("Left out 1 row outside --period"))

        try site.write(export + "2025-04-05,OLD VISA,Shoes,-70.00\n", to: "all.csv")
        try site.run("import", "all.csv")
        let counts = try site.answers(to: "SELECT account, count(*) FROM expenses GROUP BY 1")
        #expect(counts == ["Visa": "5", "Bank": "1", "App Wallet": "2"])
    }

    @Test(arguments: [
        (["Tea"], false), (["Tea", "Grocer"], true), (["Tea", "Grocer", "New"], false),
    ])
    func aFewEqualRowsAreNoSignOfTheWrongAccount(names: [String], isRefused: Bool) throws {
        try site.writeDownload(
            "new.csv",
            names.map { name in Self.visa.first { $0.contains(name) } ?? "03-05,New,-1.00" })
        #expect(
            try site.attempt("import", "new.csv", "--account", "Other").status
                == (isRefused ? 1 : 0))
    }
}
