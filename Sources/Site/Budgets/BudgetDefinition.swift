import Ledger
import Markup
import Pages
import Query
import Support

/// One entry of the settings' `budgets`. A later entry for the same thing changes its amount.
struct BudgetDefinition: Sendable {
    private enum Interval: String, CaseIterable {
        case month, year
    }

    private static let keys = [
        "title", "category", "predicate", "arguments", "amount", "per", "from", "rollover",
    ]

    let span: SourceSpan
    let title: String?
    let category: SourceText?
    let predicate: WrittenPredicate?
    /// In whole units of the currency, for each `unit` of time.
    let amount: Fraction
    let unit: TimeUnit
    let from: PeriodSyntax?
    /// Nil leaves it as an earlier entry has it.
    let rollsOver: Bool?

    /// Throws if the amount, or what it is for, is missing. Other faults are logged.
    init(_ node: YAMLNode, log: DiagnosticLog) throws {
        let keys = try Keys(node, known: Self.keys, needingValues: ["predicate"], log: log)
        span = keys.span
        title = keys.read("title") { try $0.text().text }
        category = keys.read("category") { node in
            SourceText(try node.text().text.normalized, at: node.span)
        }
        predicate = keys.predicate()
        let interval: Interval? = keys.read("per") { try $0.choice("interval") }
        unit = interval == .year ? .year : .month
        from = keys.read("from") { try PeriodSyntax($0.word()) }
        rollsOver = keys.read("rollover") { try $0.flag() }

        let writtenAmount = try keys.require("amount", example: "600")
        amount = try writtenAmount.number()
        guard amount >= Fraction(0) else {
            throw Diagnostic("a budget cannot be below zero", at: writtenAmount.span)
        }
        guard keys["category"] != nil || (keys["predicate"] != nil && keys["title"] != nil) else {
            throw Diagnostic(
                "a budget needs a category, or a title and a predicate", at: span,
                hint: "as in: {category: Food, amount: 600}")
        }
    }

    /// Picks the rows of the category and the levels below it that also pass the predicate.
    func filter(in scope: Scope) throws -> Filter {
        var predicates: [WrittenPredicate] = []
        if let category {
            let test = SourceText("category UNDER %@", at: category.span)
            predicates.append(
                try WrittenPredicate(
                    .format(test), arguments: [.typed(.text(category.text))], at: category.span))
        }
        if let predicate { predicates.append(predicate) }
        return Filter(all: try predicates.map { try Filter($0, in: scope) })
    }
}
