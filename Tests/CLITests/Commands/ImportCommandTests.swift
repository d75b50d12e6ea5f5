import Testing

@testable import TestSupport

@Suite struct ImportCommandTests {
    private let site: Sandbox

    init() throws { site = try Sandbox() }

    @Test func saysWhatItDid() throws {
        try site.importRows("2025-03-03,Bus,-2.00")
        let report = try site.importRows(
            "2025-03-03,Bus,-2.00", "2025-03-05,Acme,100.00", "Pending,Fuel,-1.00")
        let expected = [
            "statement.csv (CSV): 1 row added, 1 already there, 1 left out",
            "  2025-03-03 to 2025-03-05: 2.00 out and 100.00 in, USD",
            "  Left out line 4: pending",
            "Import 2 added 1 row to Checking. To take it back: expense-site import --undo 2",
            "Next: expense-site serve --open, or first expense-site review for 1 merchant without a category",
        ]
        #expect(linesWithoutRemarks(of: report) == expected)

        let list = """
            import  date        account   rows  added  files
                 1  2025-03-15  Checking     1      1  statement.csv
                 2  2025-03-15  Checking     2      1  statement.csv

            """
        #expect(try site.run("import", "--list").output == list)
    }

    @Test func aDryRunShowsRowsAndStoresNothing() throws {
        let dryRun = ["import", "statement.csv", "--account", "A", "--dry-run"]
        try site.writeStatement(["2025-03-03,Bus,-2.00"])
        let expected = [
            "statement.csv (CSV): 1 row to add, 0 already there, 0 left out",
            "  2025-03-03 to 2025-03-03: 2.00 out and 0.00 in, USD",
            "  date         out  in  name  category",
            "  2025-03-03  2.00      Bus",
            "Nothing was stored.",
        ]
        #expect(linesWithoutRemarks(of: try site.run(dryRun).output) == expected)
        #expect(!site.exists("expenses.sqlite"))

        try site.run("add", "1", "Cash")
        try site.run(dryRun)
        #expect(try site.storedRows() == ["2025-03-15 100 USD Cash"])
    }

    @Test func oneUnreadableRowStopsEveryFile() throws {
        try site.writeStatement(["2025-03-03,Bus,-2.00"], to: "good.csv")
        try site.writeStatement(
            ["2025-03-04,Bus,-2.00", "2025-03-05,Bus,two", "2025-03-06,Bus,-2.00"], to: "bad.csv")
        let notices = Notice.all(
            in: try site.failure("import", "good.csv", "bad.csv", "--account", "A"))
        #expect(notices.count == 1)
        #expect(notices.first?.headline.hasPrefix("error: bad.csv:3: 'two'") == true)
        #expect(try site.storedRows() == [])
    }

    @Test func thePrintedRuleStopsCardPaymentsCountingTwice() throws {
        try site.importRows(
            #"2025-02-03,"ANN'S ""CARD"" AUTOPAY 0203",-80.00"#, "2025-02-04,Bus,-2.00")
        try site.writeStatement(["2025-01-20,Hotel,-80.00", "2025-02-05,PAYMENT THANK YOU,80.00"])
        let warning = try site.run("import", "statement.csv", "--account", "Card").messages
        #expect(try site.query().total == "162.00")
        #expect(try site.run("build").messages.contains("from one account to another"))

        let rule = warning.split(separator: "\n").drop { !$0.hasSuffix("rules:") }
        try site.write(rule.joined(separator: "\n"), to: "expense-site.yml")
        try site.importRows(#"2025-03-03,"ANN'S ""CARD"" AUTOPAY 0303",-50.00"#)
        #expect(try site.query().total == "82.00")
        #expect(try site.query("--kind", "transfer").ids.sorted() == [1, 4, 5])
        #expect(try !site.run("check").messages.contains("from one account to another"))
    }

    /// How a file was read is for the readers' tests to pin.
    private func linesWithoutRemarks(of report: String) -> [String] {
        let lines = report.split(separator: "\n").map(String.init)
        return lines.filter { !$0.hasPrefix("  Read with ") }
    }
}
