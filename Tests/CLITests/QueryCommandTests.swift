import Testing

@testable import TestSupport

@Suite struct QueryCommandTests {
    @Test func printsATable() throws {
        let expected = """
            id  date        amount  name         category
            8   2025-03-08  -20.00  Paper Depot  Office
            5   2025-02-20   45.00  Paper Depot  Office
            2 rows, total 25.00 USD

            """
        #expect(
            try Sandbox.small().run("query", "name == %@", "--arg", "Paper Depot").output
                == expected)
    }

    @Test func printsCSV() throws {
        let site = try Sandbox.small()
        try site.execute(#"UPDATE expenses SET name = 'A, "B"' WHERE id = 5"#)
        #expect(
            try site.run("query", "id == 5", "--format", "csv").output.split(
                whereSeparator: \.isNewline) == [
                    "id,date,amount,name,category,notes,isBusiness,account,tags,currency,originalAmount,kind",
                    #"5,2025-02-20,45.00,"A, ""B""",Office,ink,true,,,USD,45.00,expense"#,
                ])
    }

    @Test func printsGroupsAsJSON() throws {
        let site = try Sandbox.small()
        let result = try site.query("--by", "category", "--depth", "1", "--period", "2025-02")
        #expect(result.totals == ["Home": "1200.00", "Food": "86.30", "Office": "45.00"])
        #expect(result.count == 3 && result.total == "1331.30")
        #expect(try site.query("--kind", "all").total == nil)
    }
}
