import Bookkeeping
import Ledger
import Support
import Testing

@testable import TestSupport

struct SplitTests {
    private func parts(in site: Sandbox) throws -> [String] {
        let lines = try site.run("query", "--kind", "all", "--sort", "id", "--format", "csv").output
        return lines.split(separator: "\n").dropFirst().map { line in
            let cells = line.split(separator: ",", omittingEmptySubsequences: false)
            return [0, 2, 4].map { cells[$0] }.joined(separator: " ")
        }
    }

    private func site(_ settings: String = "") throws -> Sandbox {
        let site = try Sandbox(files: ["expense-site.yml": settings])
        try site.importRows("2025-03-01,VODAFONE LTD,-50.01", "2025-03-02,Quince,-9.00")
        return site
    }

    @Test func aRowSplitByHandIsKnownOnTheNextImportUntilItsCategoryIsSet() throws {
        let site = try site()
        try site.run("split", "1", "Groceries=30", "Shopping=rest")
        try site.importRows("2025-03-01,VODAFONE LTD,-50.01", "2025-03-02,Quince,-9.00")
        #expect(try parts(in: site) == ["1.1 30.00 Groceries", "1.2 20.01 Shopping", "2 9.00 "])
        try site.run("edit", "1", "--amount", "60")
        #expect(try parts(in: site).prefix(2) == ["1.1 30.00 Groceries", "1.2 30.00 Shopping"])
        try site.run("edit", "1", "2", "--category", "Gifts")
        #expect(try parts(in: site) == ["1 60.00 Gifts", "2 9.00 Gifts"])
    }

    @Test(arguments: [
        (["A=30", "B=10"], "the parts come to 40.00, and row 1 is 50.01 USD"),
        (["A=60", "B=rest"], "the parts come to 60.00"), (["A=50.01", "B=rest"], "leaves no rest"),
        (["A=rest", "B=rest"], "only one part"), (["A=0", "B=rest"], "cannot be zero"),
        (["A=1.001", "B=rest"], "more decimals"), (["A=lots", "B=rest"], "is not an amount"),
        ((1...10).map { "C\($0)=1" }, "up to 9 parts"),
    ])
    func aSplitThatDoesNotAddUpChangesNothing(written: [String], message: String) throws {
        let site = try site()
        let outcome = try site.attempt(["split", "1"] + written)
        #expect(outcome.status == 1)
        #expect(outcome.messages.contains(message))
        #expect(try parts(in: site) == ["1 50.01 ", "2 9.00 "])
    }

    @Test func editChangesAllOfItsRowsOrNone() throws {
        let site = try site()
        #expect(try site.failure("edit", "1", "7", "--category", "Gifts").contains("id 7"))
        #expect(
            try site.failure("edit", "1.2", "--category", "Gifts", status: 64).contains(
                "part of row 1"))
        #expect(try parts(in: site) == ["1 50.01 ", "2 9.00 "])
    }

    @Test func aRuleSplitsByShareOrAmountAndItsPartsWin() throws {
        let site = try site(
            """
            rules:
              - {if: amount > 0, set: {category: Any}}
              - if: merchant == 'Vodafone'
                split:
                  - {share: 40%, set: {category: Office, isBusiness: true}}
                  - {set: {category: Utilities}}
              - if: amount > 0
                split: [{amount: 2.50, set: {category: Tip}}]
            """)
        #expect(
            try parts(in: site) == [
                "1.1 20.00 Office", "1.2 30.01 Utilities", "2.1 2.50 Tip", "2.2 6.50 Any",
            ])
        #expect(try site.query("isBusiness").all.map(\.amount) == ["20.00"])
        try site.run("edit", "1", "--category", "Mine")
        #expect(try parts(in: site).first == "1 50.01 Mine")
    }

    @Test(arguments: [
        ("[{share: 60%}, {share: 50%}]", "more than 100%"),
        ("[{share: 0.4}, {}]", "write it as 40%"),
        ("[{set: {category: A}}, {set: {category: B}}]", "only one part"),
        ("[{share: 5%, amount: 1}]", "not both"),
        ("[{share: 5%, set: {amount: 1}}]", "cannot set amount"),
    ])
    func aFaultySplitRuleIsAnErrorWithItsPlace(split: String, message: String) throws {
        let site = try site()
        try site.write("rules:\n  - if: amount > 0\n    split: \(split)", to: "expense-site.yml")
        let messages = try site.failure("query")
        #expect(messages.contains("expense-site.yml:3:"))
        #expect(messages.contains(message))
    }

    @Test func partsAddUpInBothCurrencies() throws {
        let site = try Sandbox(files: ["expense-site.yml": "currency: USD\nrates: {JPY: 0.00667}"])
        try site.run("add", "1000", "Quince", "--currency", "JPY")
        try site.run("split", "1", "A=333", "B=333", "C=rest")
        let csv = try site.run("query", "--sort", "id", "--format", "csv").output
        let cells = csv.split(separator: "\n").dropFirst().map {
            $0.split(separator: ",", omittingEmptySubsequences: false)
        }
        #expect(cells.map { "\($0[2]) \($0[10])" } == ["2.22 333", "2.22 333", "2.23 334"])
    }

    @Test func aSplitRowIsStillMatchedAsAWhole() throws {
        let site = try Sandbox(files: ["expense-site.yml": "infer: true"])
        try site.importRows(
            "2025-03-01,TRANSFER TO SAVINGS,-300.00", "2025-03-02,IKEA 0412,-40.00",
            "2025-03-03,IKEA 0099,40.00")
        try site.importRows("2025-03-02,DEPOSIT,300.00", into: "Savings")
        try site.run("split", "1", "A=100", "B=rest")
        try site.run("split", "2", "A=10", "B=rest")
        #expect(
            try site.query("--kind", "all", "--by", "kind").totals == [
                "expense": "0.00", "transfer": "0.00",
            ])
    }

    @Test func apportioningLosesNoCent() {
        var random = SeededRandom(seed: 6)
        for _ in 0..<2000 {
            let whole = random.number(in: -100_000...100_000)
            let weights = (0..<random.number(in: 1...9)).map { _ in random.number(in: 1...5000) }
            let parts = whole.apportioned(by: weights)
            let sum = weights.reduce(0, +)
            #expect(parts.reduce(0, +) == whole)
            #expect(zip(parts, weights).allSatisfy { abs($0 * sum - whole * $1) <= sum })
            #expect(sum.apportioned(by: weights) == weights)
        }
    }
}
