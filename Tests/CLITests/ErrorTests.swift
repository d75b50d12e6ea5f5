import Testing

@testable import TestSupport

@Suite struct ErrorTests {
    @Test func anErrorGivesItsPlaceCauseAndFix() throws {
        let site = try Sandbox.withPage("title: A\npredicate: amout > 5")
        let expected = """
            content/index.md:3:12: error: there is no field 'amout'
              predicate: amout > 5
                         ^^^^^ did you mean 'amount'?

            """
        #expect(try site.failure("build") == expected)
    }

    @Test(arguments: ["build", "check"])
    func oneRunReportsEveryFault(command: String) throws {
        let site = try Sandbox.withPage("titel: A", block("table", "by: month", "tpo: 3"))
        try site.write("---\nperiod: soon\n---\n", to: "content/b.md")
        let expected = [
            "content/b.md:2:9: error: 'soon' is not a period",
            "content/index.md:2:1: error: there is no key 'titel'",
            "content/index.md:6:1: error: there is no key 'tpo'",
        ]
        #expect(Notice.all(in: try site.failure(command)).map(\.headline) == expected)
        #expect(!site.exists("public"))
    }

    @Test(arguments: [
        ("biuld", "there is no command 'biuld'"),
        ("query --limt 1", "there is no flag '--limt'"),
        ("query --format xml", "--format cannot be 'xml'"),
        ("query --limit 0", "--limit: '0' is not a whole number of 1 or more"),
        ("query --by month --depth 1", "--depth needs --by category"),
        ("serve --port 70000", "--port: '70000' is not a port from 0 to 65535"),
        ("export index", "export needs --output FILE"),
        ("import --list --undo 1", "give files to import, or --list, or --undo N"),
    ])
    func badUsageHasItsOwnExitCode(command: String, message: String) throws {
        let outcome = try Sandbox.small().attempt(command.split(separator: " ").map(String.init))
        #expect(outcome.status == 64)
        #expect(outcome.notices.map(\.headline) == ["error: " + message])
        #expect(outcome.output == "")
    }

    @Test func aFaultInsideAFlagsTextIsBadInput() throws {
        let notices = Notice.all(in: try Sandbox.small().failure("query", "--period", "soon"))
        #expect(notices.map(\.headline) == ["--period:1:1: error: 'soon' is not a period"])
    }
}
