import Testing

@testable import TestSupport

/// Small inputs that ask for endless work.
extension LimitTests {
    @Test(arguments: ["page", "rows/row"])
    func templatesThatEachIncludeTheNextTwice(start: String) throws {
        let site = try Sandbox.withPage("", block("expenses"))
        try site.write("{{>t0}}", to: "templates/\(start).mustache")
        for level in 0..<40 {
            try site.write(
                "{{>t\(level + 1)}}{{>t\(level + 1)}}", to: "templates/t\(level).mustache")
        }
        try site.write(String(repeating: "x", count: 1000), to: "templates/t40.mustache")
        #expect(
            try refusal(site, "build").contains(
                #/templates/t\d+.mustache:1:\d+: error: .* limit of/#))
    }

    @Test func aPatternThatIsSlowOnThousandsOfNames() throws {
        let rows = (0..<3000).map { "2025-03-01 1 \(String(repeating: "a", count: 20))-\($0) Food" }
        let site = try Sandbox(sql: Sandbox.table(rows))
        #expect(try refusal(site, "query", "name MATCHES '(a+)+'").contains("passed the limit"))
    }

    @Test func aliasesOfALongText() throws {
        let text = String(repeating: "x", count: 1_000_000)
        let aliases = Array(repeating: "*a", count: 20_000).joined(separator: ", ")
        let site = try Sandbox.small([
            "expense-site.yml": "variables: {a: &a \(text), b: [\(aliases)]}"
        ])
        #expect(try refusal(site, "build").contains("larger than the limit of 16 MB"))
    }

    @Test(arguments: [("", "more rows than the limit"), ("WHERE n < 0", "limit of 10 seconds")])
    func aViewThatNeverEnds(condition: String, message: String) throws {
        let site = try Sandbox(
            sql: """
                CREATE VIEW expenses AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up)
                SELECT '2025-03-01' AS date, n AS amount FROM up \(condition)
                """)
        #expect(try refusal(site, "build").contains(message))
    }

    @Test func importsThatTogetherPassTheLimitOfMoney() throws {
        let site = try Sandbox()
        for day in 1...2 {
            try site.write(
                "Date,Description,Amount\n2025-03-0\(day),Yacht,-50000000000000.00\n",
                to: "\(day).csv")
        }
        try site.run("import", "1.csv", "--account", "Bank", "--spending", "negative")
        #expect(
            try refusal(site, "import", "2.csv", "--account", "Bank").contains(
                "nothing was stored"))
        #expect(
            try refusal(site, "add", "50000000000000", "Jet").contains("nothing was stored"))
        #expect(try site.run("query").output.contains("Yacht"))
    }

    @Test func blankLinesKeepTheNumbersOfThoseBelow() throws {
        let site = try Sandbox()
        let blanks = String(repeating: "\n,,\n", count: 500)
        try site.write(
            "Date,Description,Amount\n2025-03-01,Tea,-2.00\n\(blanks)2025-03-02,Jam,-x3\n",
            to: "a.csv")
        #expect(try refusal(site, "import", "a.csv", "--account", "Bank").contains("1003"))
    }
}
