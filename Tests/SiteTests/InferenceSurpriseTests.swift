import Testing

@testable import TestSupport

/// Where inference does what its user may not expect, the program says so.
@Suite struct InferenceSurpriseTests {
    private let site: Sandbox

    init() throws {
        site = try Sandbox()
        try site.write("infer: true\n", to: "expense-site.yml")
        let rows = (1...3).flatMap {
            [
                "03-0\($0),COSTCO WHSE #0412,-5\($0).00",
                "03-0\($0),COMCAST CABLE 8005551,-7\($0).00",
            ]
        }
        try site.download("bank.csv", rows)
    }

    private func addSettings(_ text: String) throws {
        try site.write("infer: true\n" + text, to: "expense-site.yml")
    }

    private func count(in category: String) throws -> Int {
        try site.query("category == '\(category)'").count
    }

    @Test func anEditSaysWhichRowsFollowIt() throws {
        let messages = try site.run("edit", "1", "--category", "Gifts").messages
        #expect(messages.contains("moves 2 rows of 'Costco' from 'Groceries' to 'Gifts'"))
        #expect(try count(in: "Gifts") == 3)
    }

    @Test func anAnswerKeepsThemWhereTheyAre() throws {
        try site.write("merchant,rename,category\nCostco,,Groceries\n", to: "merchants.csv")
        #expect(try site.run("edit", "1", "--category", "Gifts").messages.isEmpty)
        #expect(try count(in: "Gifts") == 1)
    }

    @Test func aRuleForAnInferredCategoryIsAWarning() throws {
        try addSettings("rules:\n  - {if: category == 'Utilities', set: {isBusiness: true}}")
        let messages = try site.run("build").messages
        #expect(messages.contains("expense-site.yml:3:10: warning: this rule changes nothing"))
        #expect(messages.contains("3 rows would match it"))

        try addSettings("rules:\n  - {if: category == 'Yachts', set: {isBusiness: true}}")
        #expect(try !site.run("build").messages.contains("this rule"))
    }

    @Test func anAccountAbroadChangesNoCategory() throws {
        try addSettings("currency: USD\nrates: {EUR: 1.1}")
        try site.writeDownload("abroad.csv", (10...39).map { "03-10,KIOSK \($0),-\($0).00" })
        try site.run("import", "abroad.csv", "--account", "Abroad", "--currency", "EUR")
        #expect(try count(in: "Utilities") == 3)
    }

    @Test func theCurrencyThatIsShownChangesNoCategory() throws {
        try addSettings("currency: EUR\nrates: {USD: 0.9}")
        #expect(try count(in: "Utilities") == 3)
    }
}
