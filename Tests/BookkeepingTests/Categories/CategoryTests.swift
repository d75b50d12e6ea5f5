import Bookkeeping
import Ledger
import Readers
import Support
import Testing

@testable import TestSupport

struct CategoryTests {
    private typealias Entry = TestRows.Entry

    /// With enough open rows that the owner has not categorised most.
    private func categories(_ entries: Entry..., rules: [Rule] = [], answers: [MerchantAnswer] = [])
        throws -> [String?]
    {
        let padding = Array(repeating: Entry("Qqq", day: 99), count: entries.count)
        let all = try Bookkeeper(rules: rules, answers: answers, infer: .everything)
            .texts(of: .category, in: entries + padding)
        return Array(all.prefix(entries.count))
    }

    @Test func eachSourceOutranksTheNext() throws {
        let found = try categories(
            Entry("SAFEWAY #1", 1, category: "Own"), Entry("SAFEWAY #2", category: "Own"),
            Entry("KROGER #1", category: "Own"), Entry("KROGER #2"), Entry("ALDI #1"),
            Entry("QUINCE DENTAL"), Entry("Holm", notes: "Miete März"), Entry("QUINCE TREE"),
            rules: [Rule("amount == 0.01", set: ["category": "Ruled"])],
            answers: [MerchantAnswer(merchant: "safeway", category: "Answered")])
        #expect(
            found == ["Ruled", "Answered", "Own", "Own", "Groceries", "Health", "Housing", nil])
    }

    @Test func nothingIsInferredUnlessAsked() throws {
        let rows = [Entry("ALDI #1"), Entry("Inn", category: "Own"), Entry("Inn")]
        for inference in [nil, .nothing, Inference([.transfers])] {
            let bookkeeper = Bookkeeper(infer: inference)
            #expect(try bookkeeper.texts(of: .category, in: rows) == [nil, "Own", nil])
            #expect(try bookkeeper.texts(of: .inferred, in: rows) == [nil, nil, nil])
        }
    }

    @Test(arguments: [
        ("A", "A"), ("AB", nil), ("AAB", nil), ("AAAB", "A"), ("AAAAAABBBBB", "B"),
        ("AAAAAAAAAAAABBB", nil),
    ])
    func examplesTeachUnlessTheyDisagree(examples: String, taught: String?) throws {
        let rows = examples.map { Entry("QUINCE TREE 0412", category: String($0)) }
        let found = try Bookkeeper(infer: .everything)
            .texts(of: .category, in: rows + [Entry("SQ *QUINCE TREE")])
        #expect(found.last == .some(taught))
    }

    @Test func incomeLearnsOnlyFromIncomeAndAWalletNeedsSeveralExamples() throws {
        let found = try categories(
            Entry("SAFEWAY PAYROLL", -90000, category: "Pay"), Entry("SAFEWAY PAYROLL", -90000),
            Entry("SAFEWAY #1"), Entry("VENMO PAYMENT 1234567", category: "Rent"),
            Entry("VENMO PAYMENT 7654321"))
        #expect(found == ["Pay", "Pay", "Groceries", "Rent", nil])
    }

    @Test func aBlankThatTheOwnerSetStays() throws {
        let rows = TestRows([Entry("ALDI #1"), Entry("ALDI #2")]).ledger
        let books = try Bookkeeper(infer: .everything).books(from: rows, pinned: [.category: [0]])
        #expect(books.ledger.texts(of: .category) == [nil, "Groceries"])
        #expect(books.ledger.texts(of: .inferred) == [nil, "category"])
    }

    @Test func aSiteThatItsOwnerCategorisedGetsOnlyTheirCategories() throws {
        let own = [
            Entry("Safeway", category: "Food:Shop"), Entry("Kroger", category: "Food:Shop"),
            Entry("Chevron", category: "Car"), Entry("Holm", category: "health"),
            Entry("Holm", category: "health"),
        ]
        let open = [
            Entry("ALDI #1"), Entry("LYFT *RIDE"), Entry("QUINCE DENTAL"), Entry("NETFLIX.COM"),
        ]
        let found = try Bookkeeper(infer: .everything).texts(of: .category, in: own + open)
        #expect(found.suffix(4) == ["Food:Shop", nil, "health", nil])
    }

    @Test func aRefundFollowsItsPurchase() throws {
        let found = try categories(
            Entry("QUINCE TREE", 4000, category: "Gifts"),
            Entry("QUINCE TREE", 900, category: "Own"),
            Entry("SQ *QUINCE TREE", -4000, day: 3))
        #expect(found == ["Gifts", "Own", "Gifts"])
    }

    @Test func aBanksCategoriesAreTranslatedAndRankBelowTheList() throws {
        let card = """
            Date,Description,Category,Type,Amount
            2025-03-01,SQ *QUINCE TREE,Food & Drink,Sale,-4.00
            2025-03-02,LYFT *RIDE,Travel,Sale,-9.00
            2025-03-03,MARROW LANE,Personal,Sale,-7.00
            2025-03-04,HOLM PARKING,Travel,Sale,-3.00

            """
        let site = try Sandbox(files: ["expense-site.yml": "infer: true", "card.csv": card])
        try site.run("import", "card.csv", "--account", "Card", "--spending", "negative")
        try site.importRows("2025-03-05,QUINCE TREE,-5.00")
        #expect(
            try site.query("--sort", "dateOldest").all.map(\.category) == [
                "Eating out", "Transport", nil, "Transport", "Eating out",
            ])
        try site.write("infer: false", to: "expense-site.yml")
        #expect(try site.query("--sort", "dateOldest").all.first?.category == "Food & Drink")
    }

    @Test func anOwnersSpreadsheetKeepsItsCategories() throws {
        let sheet =
            "Date,Payee,Category,Amount\n2025-03-01,Costco,Restaurants,4\n2025-03-02,Holm,Rent,9\n"
        let site = try Sandbox(files: ["expense-site.yml": "infer: true", "own.csv": sheet])
        try site.run("import", "own.csv", "--account", "Own", "--spending", "positive")
        #expect(
            try site.query("--sort", "dateOldest").all.map(\.category) == ["Restaurants", "Rent"])
    }

    @Test func aCardsCodeCountsInATableAndInOFX() throws {
        let table = try Sandbox(
            sql: """
                CREATE TABLE t (date, name, amount, mcc);
                INSERT INTO t VALUES ('2025-03-01', 'QUINCE DENTAL', 4, 5812),
                    ('2025-03-02', 'ALDI', 4, 5812), ('2025-03-03', 'HOLM', 4, 7399)
                """, files: ["expense-site.yml": "infer: [categories]"])
        #expect(
            try table.query("--sort", "dateOldest").all.map(\.category) == [
                "Eating out", "Groceries", nil,
            ])

        let ofx =
            "<OFX><CURDEF>USD<STMTTRN><DTPOSTED>20250301<TRNAMT>-4.00<SIC>0742<NAME>HOLM</STMTTRN></OFX>"
        let store = try Sandbox(files: ["expense-site.yml": "infer: true", "card.ofx": ofx])
        try store.run("import", "card.ofx", "--account", "Card")
        #expect(try store.query().all.map(\.category) == ["Pets"])
    }
}
