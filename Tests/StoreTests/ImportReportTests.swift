import Testing

@testable import TestSupport

struct ImportReportTests {
    @Test func saysWhatItDid() throws {
        let site = try Sandbox()
        try site.importRows("2025-03-03,Bus,-2.00")
        let report = try site.importRows(
            "2025-03-03,Bus,-2.00", "2025-03-05,Acme,100.00", "Pending,Fuel,-1.00")
        #expect(report.contains("1 row added, 1 already there, 1 left out"))
        #expect(report.contains("2025-03-03 to 2025-03-05: 2.00 out and 100.00 in, USD"))
        #expect(report.contains("Left out line 4: pending"))
        let list = try site.run("import", "--list").output.split(separator: "\n")
        #expect(
            list.last?.split(separator: " ") == [
                "2", "2025-03-15", "Checking", "2", "1", "statement.csv",
            ])
    }

    @Test func aDryRunShowsRowsAndStoresNothing() throws {
        let site = try Sandbox()
        try site.writeStatement(["2025-03-03,Bus,-2.00"])
        #expect(
            try site.run("import", "statement.csv", "--account", "A", "--dry-run").output.contains(
                "Bus"))
        #expect(!site.exists("expenses.sqlite"))
        try site.run("add", "1", "Cash")
        try site.run("import", "statement.csv", "--account", "A", "--dry-run")
        #expect(try site.storedRows().count == 1)
    }

    @Test func oneUnreadableRowStopsEveryFile() throws {
        let site = try Sandbox()
        try site.writeStatement(["2025-03-03,Bus,-2.00"], to: "good.csv")
        try site.writeStatement(
            ["2025-03-04,Bus,-2.00", "2025-03-05,Bus,two", "2025-03-06,Bus,-2.00"], to: "bad.csv")
        #expect(
            try site.failure("import", "good.csv", "bad.csv", "--account", "A").contains(
                "bad.csv:3: 'two'"))
        #expect(try site.storedRows() == [])
    }

    @Test func thePrintedRuleStopsCardPaymentsCountingTwice() throws {
        let site = try Sandbox()
        try site.importRows(
            "2025-02-03,\"ANN'S \"\"CARD\"\" AUTOPAY 0203\",-80.00", "2025-02-04,Bus,-2.00")
        try site.writeStatement(["2025-01-20,Hotel,-80.00", "2025-02-05,PAYMENT THANK YOU,80.00"])
        let warning = try site.run("import", "statement.csv", "--account", "Card").messages
        #expect(try site.query().total == "162.00")
        #expect(try site.run("build").messages.contains("from one account to another"))

        let rule = warning.split(separator: "\n").drop { !$0.hasSuffix("rules:") }
        try site.write(rule.joined(separator: "\n"), to: "expense-site.yml")
        try site.importRows("2025-03-03,\"ANN'S \"\"CARD\"\" AUTOPAY 0303\",-50.00")
        #expect(try site.query().total == "82.00")
        #expect(try site.query("--kind", "transfer").count == 3)
        #expect(try !site.run("check").messages.contains("from one account to another"))
    }
}
