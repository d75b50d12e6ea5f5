import Bookkeeping
import Ledger
import Support
import Testing

@testable import TestSupport

struct RuleTests {
    private let stored = TestRows([
        .init(cents: 300, name: "CAFE 12", notes: "flat white", tags: ["trip"], kind: .expense),
        .init(cents: 900, name: "Café", category: "Food", kind: .expense),
        .init(cents: 200, name: "Kiosk", kind: .expense),
    ]).ledger

    @Test func theFirstRuleWinsEachFieldAndNoRuleSeesAnothersChanges() throws {
        let rules = [
            try Rule("name CONTAINS[cd] 'cafe'", set: ["name": "Müller"]),
            try Rule("amount < 5", set: ["name": "Small", "category": "Treats"]),
            try Rule("name == 'Müller'", set: ["notes": "seen"]),
        ]
        let log = DiagnosticLog()
        let books = try Bookkeeper(rules: rules, log: log).books(from: stored)
        #expect(books.ledger.texts(of: .name) == ["Müller", "Müller", "Small"])
        #expect(books.ledger.texts(of: .category) == ["Treats", "Food", "Treats"])
        #expect(books.ledger.texts(of: .notes) == ["flat white", nil, nil])
        #expect(
            log.diagnostics.map(\.message) == [
                "this rule changes nothing, though 2 rows would match it in a report"
            ])
        #expect(log.diagnostics.map(\.span?.text) == ["name == 'Müller'"])
    }

    @Test func replacedValuesStayOnlyInTheStoredColumns() throws {
        let rule = try Rule("TRUEPREDICATE", set: ["name": "Shop", "notes": "none"])
        let books = try Bookkeeper(rules: [rule]).books(from: stored)
        #expect(books.ledger.coded(.name).strings.texts == ["Shop"])
        #expect(books.storedNames[0] == "CAFE 12")
        #expect(books.storedNotes[0] == "flat white")
    }

    @Test func tagsAddUpWithoutRepeats() throws {
        let rules = [
            try Rule("amount < 5", set: ["tags": "small,trip"]),
            try Rule("amount > 2", set: ["tags": "out"]),
        ]
        let ledger = try Bookkeeper(rules: rules).books(from: stored).ledger
        let tags = ledger.texts(of: .tags).map { CodedColumn.items(ofList: $0) }
        #expect(tags == [["trip", "small", "out"], ["out"], ["small", "trip"]])
    }

    @Test func aFieldThatWasSetByHandIsSpared() throws {
        let rule = try Rule("TRUEPREDICATE", set: ["category": "Other", "isBusiness": "yes"])
        let books = try Bookkeeper(rules: [rule]).books(from: stored, pinned: [.category: [1]])
        #expect(books.ledger.texts(of: .category) == ["Other", "Food", "Other"])
        #expect(books.ledger.texts(of: .isBusiness) == ["true", "true", "true"])
    }

    @Test func manyRulesKeepTheirOrder() throws {
        let rules = try (0..<200).map { index in
            try Rule("amount * 20 <= \(index)", set: ["category": "Rule \(index)"])
        }
        let ledger = try Bookkeeper(rules: rules).books(from: stored).ledger
        #expect(ledger.texts(of: .category) == ["Rule 60", "Rule 180", "Rule 40"])
    }

    @Test func reportsEveryFaultOfEveryRule() throws {
        let rules = [
            try Rule("amout > 1", set: ["amount": "1", "kind": "transfr"]),
            try Rule("isBusiness", set: ["name": "a,b", "isBusiness": "maybe"]),
        ]
        let log = DiagnosticLog()
        #expect(throws: ReportedFailure.self) {
            try Bookkeeper(rules: rules, log: log).books(from: stored)
        }
        #expect(
            log.diagnostics.map(\.message) == [
                "there is no field 'amout'", "a rule cannot set amount",
                "there is no kind 'transfr'", "name takes one value, not a list",
                "'maybe' is not true or false",
            ])
    }
}
