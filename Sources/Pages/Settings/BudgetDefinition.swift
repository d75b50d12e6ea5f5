import Ledger
import Markup
import Query
import Support

/// A budget as the settings write it.
package struct BudgetDefinition: Sendable {
    package enum Interval: String, CaseIterable, Sendable {
        case month, year
    }

    static let keys = ["title", "category", "predicate", "arguments", "amount", "per", "from"]

    package let span: SourceSpan
    package let title: String?
    package let category: SourceText?
    package let predicate: WrittenPredicate?
    package let amount: Fraction
    package let interval: Interval
    package let from: PeriodSyntax?

    init(_ keys: Keys) throws {
        span = keys.span
        title = keys.read("title") { try $0.text().text }
        category = keys.read("category") { try $0.text() }.map {
            SourceText($0.text.normalized, at: $0.span)
        }
        predicate = keys.predicate()
        interval = keys.read("per") { try $0.choice("interval") } ?? .month
        from = keys.read("from") { try PeriodSyntax($0.word()) }
        let written = try keys.require("amount", example: "600")
        amount = try written.number()
        guard amount >= Fraction(0) else {
            throw Diagnostic("a budget cannot be below zero", at: written.span)
        }
        guard keys["category"] != nil || (keys["predicate"] != nil && keys["title"] != nil) else {
            throw Diagnostic(
                "a budget needs a category, or a title and a predicate", at: span,
                hint: "as in: {category: Food, amount: 600}")
        }
    }
}
