import Testing

@testable import TestSupport

struct ExplainCommandTests {
    private func site() throws -> Sandbox {
        let rules =
            "infer: true\nrules:\n  - {if: amount == 5, set: {category: Treats, tags: [trip]}}"
        let site = try Sandbox(files: ["expense-site.yml": rules])
        try site.importRows(
            "2025-03-01,SQ *QUINCE TREE 0412,-5.00", "2025-03-02,QUINCE TREE,-6.00",
            "2025-03-03,AMEX EPAYMENT,-40.00", "2025-03-04,ALDI \u{1B}[2J,-70.00")
        try site.importRows("2025-03-04,PAYMENT THANK YOU,40.00", into: "Card")
        return site
    }

    @Test func showsTheBanksCellsAndEachStep() throws {
        #expect(
            try site().run("explain", "1").output == """
                As the bank wrote it (statement.csv, line 2, import 1)
                  Date         2025-03-01
                  Description  SQ *QUINCE TREE 0412
                  Amount       -5.00

                As expenses.sqlite has it
                  date     2025-03-01
                  name     SQ *QUINCE TREE 0412
                  account  Checking

                Row 1 in reports
                  amount    5.00 USD     money out
                  merchant  Quince Tree  the name, without what the bank put around it
                  tags      trip         the rule at expense-site.yml:3
                  kind      expense      money out that nothing marks as a transfer
                  category  Treats       the rule at expense-site.yml:3

                """)
    }

    @Test func namesTheEvidence() throws {
        let site = try site()
        #expect(
            try site.run("explain", "2").output.contains(
                "learned from row 1 (2025-03-01, Quince Tree, Checking)"))
        #expect(try site.run("explain", "3").output.contains("the wording pairs it with row 5"))
        let listed = try site.run("explain", "4").output
        #expect(listed.contains("the built-in list has Aldi"))
        #expect(!listed.contains("\u{1B}"))
        try site.run("split", "4", "A=1", "B=rest")
        #expect(try site.run("explain", "4").output.contains("Row 4.2 in reports"))
        #expect(try !site.run("explain", "4.1").output.contains("Row 4.2"))
        #expect(try site.failure("explain", "9").contains("there is no row with id 9"))
    }

    @Test func worksOnAnyDatabase() throws {
        let site = try Sandbox(
            sql:
                "CREATE TABLE t (id, date, amount, name); INSERT INTO t VALUES ('a.b', '2025-03-01', 4, 'ALDI 0099')"
        )
        #expect(
            try site.run("explain", "a.b").output.contains(
                "the source has none, and 'infer' is off"))
    }
}
