import Testing

@testable import CLI
@testable import TestSupport

@Suite struct QueryCommandTests {
    @Test func printsATable() throws {
        let expected = """
            id  date        amount  name         category
            8   2025-03-08  -20.00  Paper Depot  Office
            5   2025-02-20   45.00  Paper Depot  Office
            2 rows, total 25.00 USD

            """
        let outcome = try Sandbox.small().run("query", "name == %@", "--arg", "Paper Depot")
        #expect(outcome.output == expected)
    }

    @Test func printsCSV() throws {
        let site = try Sandbox.small()
        try site.execute(#"UPDATE expenses SET name = 'A, "B"' WHERE id = 5"#)
        let expected = #"""
            id,date,amount,name,category,notes,isBusiness,account,tags,currency,originalAmount,kind,merchant,inferred
            5,2025-02-20,45.00,"A, ""B""",Office,ink,true,,,USD,45.00,expense,"A, ""B""",

            """#
        #expect(try site.run("query", "id == 5", "--format", "csv").output == expected)
    }

    @Test func printsGroupsAsJSON() throws {
        let expected = """
            {"currency":"USD","count":3,"total":"1331.30","groups":[
            {"key":"Home","count":1,"total":"1200.00"},
            {"key":"Food","count":1,"total":"86.30"},
            {"key":"Office","count":1,"total":"45.00"}
            ]}

            """
        let outcome = try Sandbox.small().run(
            "query", "--by", "category", "--depth", "1", "--period", "2025-02", "--format", "json")
        #expect(outcome.output == expected)
    }

    @Test func mixedKindsHaveNoTotal() throws {
        let result = try Sandbox.small().query("--kind", "all")
        #expect(result.count == 9)
        #expect(result.total == nil)
    }

    @Test(arguments: [
        ("Bus", "Bus"),
        ("=1+1", "'=1+1"),
        ("  @cell", "'  @cell"),
        ("-a;b", "\"'-a;b\""),
        ("two\nlines", "\"two\nlines\""),
        ("\"\u{301}", "\"\"\"\u{301}\""),
    ])
    func textIsSafeInASpreadsheet(text: String, csv: String) {
        #expect(QueryCell.text(text).csv == csv)
    }

    @Test func aNegativeAmountIsNoFormula() {
        #expect(QueryCell.decimal("-20.00").csv == "-20.00")
    }
}
