import Ledger
import Support
import Testing

@testable import Query
@testable import TestSupport

struct ParserTests {
    private static let trees: [(String, String)] = [
        ("a OR b AND NOT c", "(any a (all b (not c)))"),
        ("(a || b) && !c", "(all (any a b) (not c))"),
        ("not a == 1", "(not (== a 1))"),
        ("TRUEPREDICATE or falsePredicate", "(any true false)"),
        ("(a + 1) * 2 > 7", "(> (multiply (add a 1) 2) 7)"),
        ("((a) = 1)", "(== a 1)"),
        ("a - b - c <> a / b / c", "(!= (subtract (subtract a b) c) (divide (divide a b) c))"),
        ("-2 ** 3 ** 4 =< 1", "(<= (minus (raise 2 (raise 3 4))) 1)"),
        ("a => $today - 2 weeks", "(>= a (subtract $today (2 week)))"),
        ("a NOT IN {1, 'x', nil, YES}", "(not (IN a {1 x nil true}))"),
        ("a in {}", "(IN a {})"),
        ("SOME a like[c] 'x'", "(any LIKE[c] a x)"),
        ("ALL a [d] ==[c] 'x'", "(all ==[cd] a x)"),
        ("NONE a ==[cn] 'x'", "(not (any == a x))"),
        ("SELF.tags.@count < Max({1, 2})", "(< count(tags) Max({1 2}))"),
        ("%K BETWEEN {%f, %d}", "(BETWEEN #0 {#1 #2})"),
    ]

    @Test(arguments: trees)
    func parses(text: String, tree: String) throws {
        let cursor = try TokenCursor(SourceText(text, named: "predicate"))
        #expect(try PredicateParser(cursor).wholePredicate().tree == tree)
    }

    @Test func numbersPlaceholdersAcrossTheStringsOfAnOutline() throws {
        func format(_ text: String) -> WrittenPredicate.Outline {
            .format(SourceText(text, named: "predicate"))
        }
        let outline = WrittenPredicate.Outline.any([format("a == %@"), .not(format("%K > %f"))])
        let predicate = try WrittenPredicate(
            outline, arguments: Array(repeating: .typed(.null), count: 3),
            at: SourceText("", named: "page").span)
        #expect(predicate.syntax.tree == "(any (== a #0) (not (> #1 #2)))")
    }

    @Test(arguments: [
        FaultyText("amount >", at: "", "the predicate ends where a value should follow"),
        FaultyText("(a == 1", at: "", "the predicate ends where ')' should follow"),
        FaultyText(
            "a == AND", at: "AND", "expected a value, found 'AND'", hint: "did you mean 'AND'?"),
        FaultyText(
            "amount > 1,500", at: ",", "expected AND, OR or the end, found ','",
            hint: "write numbers without separators, as 1000.50"),
        FaultyText(
            "name CONTAIN 'a'", at: "CONTAIN",
            "expected an operator such as ==, > or CONTAINS, found 'CONTAIN'",
            hint: "did you mean 'CONTAINS'?"),
        FaultyText(
            "a ! IN {1}", at: "!", "expected an operator such as ==, > or CONTAINS, found '!'"),
        FaultyText(
            "name IN ('a', 'b')", at: "(", "a list goes in braces",
            hint: "write it as {'Food', 'Travel'}"),
        FaultyText(
            "name IN ['a']", at: "'a'", "the options are [c], [d], [cd] and [n]",
            hint: "write a list in braces: {'Food', 'Travel'}"),
        FaultyText(
            "name == %@", at: "%@",
            "this placeholder has no argument: the predicate has 1 placeholder and 0 arguments",
            hint: "give one value for each, in order"),
    ])
    func refuses(_ faulty: FaultyText) {
        #expect(Fault.all { _ in _ = try TestRows.predicate(faulty.text) } == [faulty.fault])
    }

    @Test(arguments: ["NOT ", "-", "1 + ", "2 ** "])
    func nestsUpToTheLimitAndNoFurther(level: String) {
        func messages(levels: Int) -> [String] {
            let text = String(repeating: level, count: levels) + "a"
            return Fault.all { _ in _ = try TestRows.predicate(text) }.map(\.message)
        }
        #expect(messages(levels: 100) == [])
        #expect(
            messages(levels: 101) == [
                "this predicate is nested deeper than the limit of 100 levels"
            ]
        )
    }
}

extension PredicateSyntax {
    /// The tree with every node in parentheses, its operator first.
    fileprivate var tree: String {
        switch self {
        case .constant(let holds): "\(holds)"
        case .not(let inner): "(not \(inner.tree))"
        case .all(let parts): "(all \(parts.map(\.tree).joined(separator: " ")))"
        case .any(let parts): "(any \(parts.map(\.tree).joined(separator: " ")))"
        case .comparison(let comparison): comparison.tree
        case .bare(let term): term.tree
        }
    }
}

extension ComparisonSyntax {
    fileprivate var tree: String {
        var letters = ""
        if folding.contains(.letterCase) { letters += "c" }
        if folding.contains(.accents) { letters += "d" }
        let options = letters.isEmpty ? "" : "[\(letters)]"
        let lead = quantifier.map { "\($0) " } ?? ""
        return "(\(lead)\(relation.rawValue)\(options) \(left.tree) \(right.tree))"
    }
}

extension Term {
    fileprivate var tree: String {
        switch content {
        case .literal(let value): value.stored ?? "nil"
        case .field(let name): name
        case .variable(let name): "$" + name
        case .placeholder(_, let index): "#\(index)"
        case .list(let items): "{\(items.map(\.tree).joined(separator: " "))}"
        case .call(let name, let terms): "\(name)(\(terms.map(\.tree).joined(separator: " ")))"
        case .negation(let operand): "(minus \(operand.tree))"
        case .arithmetic(let left, let link, let right): "(\(link) \(left.tree) \(right.tree))"
        case .duration(let count, let unit): "(\(count.tree) \(unit.rawValue))"
        }
    }
}
