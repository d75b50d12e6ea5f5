import Ledger
import Readers
import Support
import Testing

@testable import Store

@Suite struct RowChangesTests {
    /// A row before and after. Amounts are as the store has them, where money out is positive.
    struct SignCase: Sendable {
        let stored: Int
        let kind: Kind?
        var isImported = false
        var typed: String?
        var newKind: Kind?
        let expected: Int
    }

    private static let signCases = [
        SignCase(stored: 200, kind: .expense, typed: "-3", expected: -300),
        SignCase(stored: -200, kind: .expense, typed: "3", expected: 300),
        SignCase(stored: -200, kind: .income, typed: "3", expected: -300),
        SignCase(stored: 200, kind: .expense, typed: "3", newKind: .income, expected: -300),
        // What a bank paid in stays money in, whichever way it showed.
        SignCase(stored: -200, kind: nil, isImported: true, typed: "3", expected: -300),
        SignCase(stored: -200, kind: nil, isImported: true, typed: "-3", expected: -300),
        SignCase(stored: -200, kind: .expense, isImported: true, typed: "3", expected: -300),
        SignCase(
            stored: -200, kind: nil, isImported: true, typed: "3", newKind: .expense,
            expected: 300),
        // Only the kind is corrected.
        SignCase(stored: 200, kind: .expense, newKind: .income, expected: -200),
        SignCase(stored: -200, kind: .income, newKind: .expense, expected: 200),
        SignCase(stored: -200, kind: .income, isImported: true, newKind: .expense, expected: -200),
        SignCase(stored: -200, kind: nil, isImported: true, newKind: .income, expected: -200),
        SignCase(stored: 200, kind: .income, newKind: .income, expected: 200),
        SignCase(stored: 200, kind: .expense, newKind: .transfer, expected: 200),
    ]

    private var row: StoredRow { StoredRow(day: .latest, amount: 200, currency: .usd, name: "Bus") }

    @Test(arguments: signCases)
    func theStoredSignFollowsWhatPagesShow(example: SignCase) throws {
        var before = row
        before.amount = example.stored
        before.kind = example.kind
        before.isImported = example.isImported
        var changes = RowChanges()
        changes.amount = example.typed
        changes.kind = example.newKind
        #expect(try changes.applied(to: before).amount == example.expected)
    }

    @Test func whatIsSetOrClearedIsPinnedAndTheRestIsLeft() throws {
        var before = row
        before.notes = "old"
        var changes = RowChanges()
        changes.category = " Cafe\u{301} "
        changes.notes = " "
        changes.tags = ["a, b", "", "c"]
        let after = try changes.applied(to: before)
        #expect(after.category.map { Array($0.utf8) } == Array("Caf\u{E9}".utf8))
        #expect(after.notes == nil)
        #expect(after.tags == ["a", "b", "c"])
        #expect(after.name == "Bus")
        #expect(after.amount == 200)
        #expect(after.pinned == [.category, .notes, .tags])
    }

    @Test(arguments: [("4.5", 450, "USD"), ("4,50", 450, "USD"), ("€3", 300, "EUR")])
    func anAmountMayNameItsCurrency(typed: String, units: Int, code: String) throws {
        var changes = RowChanges()
        changes.amount = typed
        let after = try changes.applied(to: row)
        #expect(after.amount == units)
        #expect(after.currency.code == code)
    }

    @Test func anAmountIsNeverRounded() {
        var changes = RowChanges()
        changes.amount = "4.5"
        changes.currency = Currency("JPY")
        #expect(throws: Diagnostic("'4.5' has more decimals than JPY has")) {
            try changes.applied(to: row)
        }
    }

    @Test func aNewRowIsAnExpenseWhoseNameIsPinned() throws {
        var changes = RowChanges()
        changes.amount = "7"
        changes.day = .earliest
        let added = try changes.newRow(named: "Stall", today: .latest, usualCurrency: .usd)
        #expect(added.day == .earliest)
        #expect(added.amount == 700)
        #expect(added.kind == .expense)
        #expect(added.pinned == [.name])
    }

    @Test func aCurrencyAloneIsNoChange() {
        var changes = RowChanges()
        changes.currency = .usd
        #expect(changes.isEmpty)
        changes.notes = ""
        #expect(!changes.isEmpty)
    }
}
