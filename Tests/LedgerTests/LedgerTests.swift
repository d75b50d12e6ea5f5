import Ledger
import Support
import Testing

struct LedgerTests {
    private let ledger: Ledger

    init() throws {
        let kinds = CodedColumn(["expense", "expense", "income", "expense"])
        let categories = CodedColumn([nil, "Food:Out:Lunch", "Pay", "Food"])
        ledger = try Ledger(
            currency: .usd,
            days: [.undated, day("2025-01-31"), day("2025-02-01"), day("2025-04-01")],
            amounts: [1, 20, 300, 4000],
            columns: [.kind: .coded(kinds, .text), .category: .coded(categories, .text)])
    }

    @Test func onlyAllTimeHoldsUndatedRows() throws {
        let february = try day("2025-02-01")
        #expect(ledger.rows(of: .expense) == [0, 1, 3])
        #expect(ledger.rows(of: nil, in: Period(first: nil, last: february)) == [1, 2])
        #expect(ledger.rows(of: nil, in: Period(first: february, last: nil)) == [2, 3])
        #expect(ledger.rows(of: nil, in: Period(first: february + 1, last: february - 2)) == [])
    }

    @Test func undatedAndFutureRowsAreNotTheNewest() throws {
        #expect(try ledger.newestDay(of: .expense, upTo: day("2025-03-15"))?.iso == "2025-01-31")
        #expect(try ledger.newestDay(of: .expense, upTo: day("2025-01-30")) == nil)
        #expect(try ledger.span(of: [0, 1, 2]) == day("2025-01-31")...day("2025-02-01"))
        #expect(ledger.span(of: [0]) == nil)
    }

    @Test func categoriesIncludeTheLevelsAbove() {
        #expect(ledger.categoryPaths == ["Food", "Food:Out", "Food:Out:Lunch", "Pay"])
    }

    @Test func keptRowsLeaveNoTraceOfOthers() {
        let kept = ledger.keeping(ledger.rows(of: nil).subtracting([1, 2]))
        #expect(kept.total(of: kept.rows(of: nil)) == 4001)
        #expect(kept.categoryPaths == ["Food"])
    }

    @Test func aHiddenFieldHasNoValuesAndCannotBeNamed() {
        let hidden = ledger.hiding([.category])
        #expect(hidden.categoryPaths == [])
        let error = #expect(throws: Diagnostic.self) {
            try hidden.field(named: "Category", at: nil)
        }
        #expect(error?.message == "the field 'Category' is hidden")
    }

    @Test(arguments: [("Payee", Field.name), ("is_business", .isBusiness), ("NOTE", .notes)])
    func aFieldAnswersToOtherSpellings(name: String, field: Field) throws {
        #expect(try ledger.field(named: name, at: nil) == field)
    }

    @Test(arguments: ["payment_method", "Payment Method", "PAYMENT-METHOD", "paymentMethod"])
    func aColumnGivesAFieldItsName(column: String) {
        #expect(Field(column: column).name == "paymentMethod")
        #expect(Field(column: column).title == "Payment method")
    }
}
