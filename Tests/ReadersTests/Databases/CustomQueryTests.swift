import Testing

@testable import TestSupport

@Suite struct CustomQueryTests {
    private func site(_ query: String) throws -> Sandbox {
        try Sandbox.small(["expense-site.yml": "source:\n  query: \(query)"])
    }

    @Test func itsColumnsBecomeFields() throws {
        let site = try site(
            """
            SELECT date, amount * 2 AS amount, length(name) AS letters \
            FROM expenses WHERE is_business
            """
        )
        #expect(try site.query("letters == 11").total == "60.50")
    }

    @Test(arguments: [
        "DELETE FROM expenses RETURNING date, amount",
        "SELECT date, amount FROM expenses; DROP TABLE expenses",
        "PRAGMA journal_mode = WAL", "VACUUM INTO 'copy.sqlite'", "ATTACH 'other.sqlite' AS other",
    ])
    func cannotWrite(query: String) throws {
        let site = try site(query)
        let before = try site.contents(of: ".")
        #expect(try site.failure("build").contains("expense-site.yml:2:10: error:"))
        #expect(try site.contents(of: ".") == before)
    }

    @Test func aMisspeltColumnInDoubleQuotesIsNotText() throws {
        let messages = try site(#"SELECT date, "amout" AS amount FROM expenses"#).failure("query")
        #expect(
            messages.contains("expense-site.yml:2:23:")
                && messages.contains("did you mean 'amount'?"))
    }
}
