import Testing

@testable import TestSupport

struct TypedValueTests {
    @Test(arguments: [
        "2025-03-01,EUR,1.5\nTotal,,1.5", "2025-03-01,EUR,1.5\n,,1.5\n,,", "２０２５－０３－０１,EUR,１．５",
    ])
    func ratesAsASpreadsheetSavesThem(lines: String) throws {
        let site = try Sandbox(
            sql:
                "CREATE TABLE t (date, amount, currency); INSERT INTO t VALUES ('2025-03-02', 10, 'EUR')",
            files: [
                "expense-site.yml": "currency: USD\nrates: r.csv",
                "r.csv": "date,currency,rate\n" + lines,
            ])
        #expect(try site.run("query").output.contains("15.00"))
    }

    @Test func aStatementWithFullWidthDigitsKeepsItsNames() throws {
        let site = try Sandbox(files: ["a.csv": "Date,Description,Amount\n２０２５/０３/０１,Ｂａｒ１,－１２．５０\n"]
        )
        try site.run("import", "a.csv", "--account", "Bank", "--spending", "negative")
        #expect(try site.run("query", "--format", "csv").output.contains("2025-03-01,12.50,Ｂａｒ１"))
    }

    @Test func deletePrintsACommandThatKeepsControlCharacters() throws {
        let site = try Sandbox()
        try site.run("add", "3", "It's\u{1B}[2J\\")
        #expect(try site.run("delete", "1").output.contains(#"$'It\x27s\x1b[2J\x5c'"#))
    }
}
