import Ledger
import Support
import Testing

@testable import Query
@testable import TestSupport

/// Expressions by themselves, outside any comparison.
struct TermCheckerTests {
    private let rows = TestRows([
        .init(day: TestRows.day("2024-01-31"), cents: -1250, name: "Café", tags: ["b", "a"])
    ])

    private func check(_ text: String) throws -> TypedOperand {
        let term = try TermParser(TokenCursor(SourceText(text, named: "term"))).term()
        return try TermChecker(scope: rows.scope(), arguments: []).check(term, expecting: nil)
    }

    private static let results: [(String, FieldType, String?)] = [
        ("amount * 2 + 1", .number, "-24"), ("abs(amount)", .number, "12.5"),
        ("floor(amount)", .number, "-13"), ("ceiling(amount)", .number, "-12"),
        ("0.1 + 0.2", .number, "0.3"), ("1 / 3 * 3", .number, "1"), ("2 ** -2", .number, "0.25"),
        ("9 ** 0.5", .number, "3"), ("sum({amount, 20, nil})", .number, "7.5"),
        ("average({1, 2, nil})", .number, "1.5"), ("count(tags)", .number, "2"),
        ("length(name)", .number, "4"), ("UPPERCASE(name)", .text, "CAFÉ"),
        ("lowercase(name)", .text, "café"), ("min(tags)", .text, "a"),
        ("date + 1 month", .date, "2024-02-29"), ("date - 2 weeks", .date, "2024-01-17"),
        ("max({date, $startOfMonth})", .date, "2025-03-01"), ("now()", .date, "2025-03-15"),
        ("CAST(86400, 'NSDate')", .date, "2001-01-02"), ("isBusiness", .boolean, "false"),
        ("amount / 0", .number, nil), ("length(notes)", .number, nil),
        ("(-1) ** 0.5", .number, nil), ("average({})", .number, nil),
    ]

    @Test(arguments: results)
    func givesATypeAndAValue(text: String, type: FieldType, value: String?) throws {
        let checked = try check(text)
        #expect(checked.type == type)
        #expect(try checked.operand.value(at: 0).stored == value)
    }

    @Test func worksOutAtOnceWhatNoRowAffects() throws {
        #expect(try check("max({1, 2}) * 3").operand.constant == .number(Fraction(6)))
        #expect(try check("max({1, amount}) * 3").operand.constant == nil)
    }

    @Test(arguments: [
        FaultyText(
            "amout", at: "amout", "there is no field 'amout'", hint: "did you mean 'amount'?"),
        FaultyText(
            "$todya", at: "$todya", "there is no variable '$todya'",
            hint: "did you mean '$today'?"),
        FaultyText(
            "$value", at: "$value", "$value exists only in the blocks of a page that has 'each'"),
        FaultyText(
            "sqrt(4)", at: "sqrt(4)", "there is no function 'sqrt'",
            hint: """
                use one of: abs, average, ceiling, floor, length, lowercase, sum, uppercase, \
                count, max, min, now, cast
                """),
        FaultyText(
            "max(1, 2)", at: "max(1, 2)", "max takes 1 value",
            hint: "a list goes in braces: max({1, 2})"),
        FaultyText("abs(name)", at: "name", "this is text, where a number is needed"),
        FaultyText("sum(amount)", at: "amount", "this is a number, where a list is needed"),
        FaultyText("count(name)", at: "name", "this is text, where a list is needed"),
        FaultyText("tags + 1", at: "tags", "this is a list, where a number is needed"),
        FaultyText("{1, name}", at: "{1, name}", "this list mixes a number with text"),
        FaultyText("10 ** 100", at: "10 ** 100", "the result of this is too large"),
        FaultyText(
            "CAST(1, 'NSNumber')", at: "'NSNumber'", "CAST only makes dates",
            hint: "as in: CAST(757382400, 'NSDate')"),
        FaultyText(
            "$today - 7", at: "$today - 7", "a date can only be moved by a length of time",
            hint: "as in: $today - 7 days"),
        FaultyText(
            "7 days", at: "7 days", "a length of time needs a date before it",
            hint: "as in: $today - 7 days"),
        FaultyText(
            "$today - 1.5 years", at: "1.5", "a length of time takes a whole number",
            hint: "count in a shorter unit"),
    ])
    func refuses(_ faulty: FaultyText) {
        #expect(Fault.all { _ in _ = try check(faulty.text) } == [faulty.fault])
    }
}
