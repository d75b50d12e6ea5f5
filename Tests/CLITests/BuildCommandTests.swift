import Testing

@testable import TestSupport

@Suite struct BuildCommandTests {
    @Test func buildsASiteFromADatabaseAlone() throws {
        let site = try Sandbox.small()
        let outcome = try site.run("build")
        #expect(outcome.output.isEmpty)
        #expect(outcome.messages.contains("Read 9 rows from expenses.sqlite: table 'expenses'."))
        #expect(try site.text(of: "index.html").contains("March 2025 Spent $1,197.25"))
        #expect(try site.text(of: "expenses.html").contains("Spent $3,733.05 Expenses 9"))
    }
}
