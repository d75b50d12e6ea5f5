import Testing

@testable import TestSupport

@Suite struct ErrorTests {
    @Test func anErrorGivesItsPlaceCauseAndFix() throws {
        let expected = """
            content/index.md:3:12: error: there is no field 'amout'
              predicate: amout > 5
                         ^^^^^ did you mean 'amount'?
            """
        #expect(
            try Sandbox.withPage("title: A\npredicate: amout > 5").failure("build").contains(
                expected))
    }

    @Test(arguments: ["build", "check"])
    func oneRunReportsEveryFault(command: String) throws {
        let site = try Sandbox.withPage("titel: A", block("table", "by: month", "tpo: 3"))
        try site.write("---\nperiod: soon\n---\n", to: "content/b.md")
        let messages = try site.failure(command)
        for place in ["index.md:2:1:", "index.md:6:1:", "b.md:2:9:"] {
            #expect(messages.contains(place))
        }
        #expect(!site.exists("public"))
    }

    @Test func badUsageHasItsOwnExitCode() throws {
        let site = try Sandbox.small()
        #expect(try site.failure("biuld", status: 64).contains("did you mean 'build'?"))
        #expect(
            try site.failure("query", "--limt", "1", status: 64).contains("did you mean '--limit'?")
        )
        #expect(try site.failure("query", "--format", "xml", status: 64).contains("json"))
    }
}
