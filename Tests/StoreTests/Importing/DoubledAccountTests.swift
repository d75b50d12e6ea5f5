import Testing

@testable import TestSupport

/// An export's account that is not joined to the one from the bank would count twice.
@Suite struct DoubledAccountTests {
    private static let purchases = (1...6).map { (day: "0\($0)", amount: "\($0 + 10).50") }
    private static let importExport = ["import", "mint.csv", "--account", "Old"]

    private let site: Sandbox

    init() throws {
        site = try Sandbox()
        let header =
            "Date,Description,Original Description,Amount,Transaction Type,Category,Account Name,Labels,Notes"
        let card = Self.purchases.map {
            "3/\($0.day)/2025,Shop,SHOP,\($0.amount),debit,Books,CREDIT CARD,,"
        }
        let bank = "3/14/2025,Rent,RENT,900.00,debit,Home,COLLEGE,,"
        try site.write(([header, bank] + card).joined(separator: "\n"), to: "mint.csv")
    }

    @discardableResult
    private func importCard(_ rows: [String]? = nil) throws -> Sandbox.Outcome {
        let same = Self.purchases.map { "03-\($0.day),POS SHOP 77,-\($0.amount)" }
        return try site.download("card.csv", rows ?? same, into: "Card")
    }

    @Test(arguments: [false, true])
    func itIsPointedOutWithAFlagThatMendsIt(isExportFirst: Bool) throws {
        if isExportFirst { try site.run(Self.importExport) }
        let card = try importCard()
        let last = isExportFirst ? card : try site.run(Self.importExport)

        let number = isExportFirst ? "1" : "2"
        for messages in [last.messages, try site.run("build").messages] {
            #expect(
                messages.contains("'Old CREDIT CARD' and 'Card' both seem to hold 6 rows (84.00"))
            #expect(
                messages.contains("import \(number) and repeat it with --map 'CREDIT CARD=Card'"))
        }
        try site.run("import", "--undo", number)
        try site.run(Self.importExport + ["--map", "CREDIT CARD=Card"])
        #expect(try site.answer(to: "SELECT sum(amount) FROM expenses") == "98400")
        #expect(try !site.run("build").messages.contains("both seem"))
    }

    @Test func anotherCardWithAFewEqualAmountsIsNot() throws {
        try site.run(Self.importExport)
        let rows = Self.purchases.enumerated().map { index, purchase in
            "03-\(purchase.day),SHOP,-\(index < 3 ? purchase.amount : "7.00")"
        }
        #expect(try !importCard(rows).messages.contains("both seem"))
    }

    @Test func norIsOneWithAHabitAtTheSamePrice() throws {
        let export = try site.read("mint.csv").replacing(/1\d\.50/, with: "3.00")
        try site.write(export, to: "mint.csv")
        try site.run(Self.importExport)
        let fares = Self.purchases.map { "03-\($0.day),METRO,-3.00" }
        #expect(try !importCard(fares).messages.contains("both seem"))
    }

    @Test func everyImportOfItIsNamedAndARuleCanSettleIt() throws {
        for _ in 1...2 { try site.run(Self.importExport) }
        #expect(try importCard().messages.contains("undo imports 1, 2 and repeat them"))
        try site.write(
            "rules: [{if: account == 'Old CREDIT CARD', set: {kind: transfer}}]",
            to: "expense-site.yml")
        #expect(try !site.run("build").messages.contains("both seem"))
    }

    @Test func theReportNamesAccountsThatExist() throws {
        let export = try site.run(Self.importExport + ["--map", "CREDIT CARD=Card"])
        #expect(export.output.contains("added 7 rows to 2 accounts."))
        #expect(try importCard(["03-10,Tea,-1.00"]).output.contains("added 1 row to Card."))
    }

    @Test func anExportsCategoriesReachRowsThatTwoDownloadsHold() throws {
        try importCard()
        let same = Self.purchases.map { "03-\($0.day),POS SHOP 77,-\($0.amount)" }
        try importCard(same + ["03-10,Tea,-1.00"])
        try site.run(Self.importExport + ["--map", "CREDIT CARD=Card"])
        #expect(
            try site.answer(to: "SELECT count(*) FROM expenses WHERE category = 'Books'") == "6")
    }
}
