import Ledger
import Query
import Support
import Testing

@testable import TestSupport

struct PredicateAdvisorTests {
    private let rows = TestRows([
        .init(category: "Food", account: "Visa"), .init(category: "Food:Coffee"),
        .init(category: "Home:Rent"),
    ])

    private func advice(on predicate: String, in change: (inout Scope) -> Void = { _ in })
        -> [Fault]
    {
        Fault.all { log in
            var scope = rows.scope(log: log)
            change(&scope)
            _ = try Filter(TestRows.predicate(predicate), in: scope)
        }
    }

    @Test(arguments: [
        FaultyText(
            "category == 'Fod'", at: "category == 'Fod'", "no row has the category 'Fod'",
            hint: "did you mean 'Food'?"),
        FaultyText(
            "category UNDER 'coffee'", at: "category UNDER 'coffee'",
            "no row has the category 'coffee'", hint: "did you mean 'Food:Coffee'?"),
        FaultyText(
            "account IN {'Visa', 'visa'}", at: "account IN {'Visa', 'visa'}",
            "no row has the account 'visa'", hint: "did you mean 'Visa'?"),
        FaultyText(
            "category == 'Home'", at: "category == 'Home'",
            "'Home' has levels below it, which this leaves out",
            hint: "to cover them, write: category UNDER 'Home'"),
        FaultyText(
            "NOT category == 'Home'", at: "category == 'Home'",
            "'Home' has levels below it, which this lets through",
            hint: "to cover them, write: NOT category UNDER 'Home'"),
        FaultyText(
            "'a' == 'b'", at: "'a' == 'b'",
            "both sides are constants, so this is the same for every row",
            hint: "give a field's name with %K instead of %@, or write it without quotes"),
    ])
    func pointsOut(_ doubtful: FaultyText) {
        #expect(advice(on: doubtful.text) == [doubtful.fault])
    }

    @Test(arguments: [
        "category == 'Food'", "category UNDER 'Home'", "account ==[c] 'visa'",
        "category == 'Zoological'", "category BEGINSWITH 'Fod'", "name == 'Fod'",
    ])
    func saysNothingOf(predicate: String) {
        #expect(advice(on: predicate) == [])
    }

    @Test func questionsEveryUnknownLabelWhereASlipDoesHarm() {
        let found = advice(on: "category == 'Zoological'") { $0.warnsOfUnknownLabels = true }
        #expect(found.map(\.hint) == ["use one of: Food, Food:Coffee, Home, Home:Rent"])
    }

    @Test func aWithheldLabelIsNoSlip() {
        let unpublished = TestRows([.init(category: "Foot", account: "Vista")]).ledger
        let predicate = "category == 'Foot' OR account == 'Vista'"
        #expect(advice(on: predicate).count == 2)
        #expect(advice(on: predicate) { $0.knownLabels = KnownLabels(of: unpublished) } == [])
    }

    @Test func pointsOutAKindThatIsNotLookedAt() {
        func messages(_ predicate: String) -> [String] {
            advice(on: predicate) { $0.onlyKind = .expense }.map(\.message)
        }
        let expected = ["only rows of the kind 'expense' are looked at"]
        #expect(messages("kind == 'income'") == expected)
        #expect(messages("NOT kind != 'income'") == expected)
        #expect(messages("kind != 'income'") == [])
    }
}
