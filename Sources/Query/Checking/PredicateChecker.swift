import Ledger
import Support

/// Checks that a predicate's comparisons make sense, and turns it into a filter.
struct PredicateChecker {
    let terms: TermChecker
    let advisor: PredicateAdvisor

    private var log: DiagnosticLog { terms.scope.log }

    /// Logs the fault in each comparison, so that one run shows them all.
    func check(_ syntax: PredicateSyntax) throws -> Filter {
        switch syntax {
        case .constant(let holds): return holds ? .everything : .nothing
        case .not(let inner):
            advisor.isUnderNot.toggle()
            defer { advisor.isUnderNot.toggle() }
            return try check(inner).negated
        case .all(let parts): return Filter(all: try check(each: parts))
        case .any(let parts): return Filter(any: try check(each: parts))
        case .comparison(let comparison): return Filter(try check(comparison))
        case .bare(let term):
            let value = try terms.check(term, expecting: .boolean)
            guard value.type == .boolean, !value.isList else {
                throw term.place.error(
                    "this is \(value.description), not a test",
                    hint: "compare it, as in: amount > 50")
            }
            return Filter(
                try Comparison(value.operand, .equal, .constant(.flag(true)), at: term.place))
        }
    }

    private func check(each parts: [PredicateSyntax]) throws -> [Filter] {
        var (filters, failures) = ([Filter](), 0)
        for part in parts where failures <= Limits.messages {
            if let filter = log.attempt({ try check(part) }) {
                filters.append(filter)
            } else {
                failures += 1
            }
        }
        guard failures == 0 else { throw ReportedFailure() }
        return filters
    }

    /// In `category == Food`, the word is far likelier to be text without its quotes than a field.
    private func checkIsNotUnquotedText(_ term: Term) throws {
        guard case .field(let word) = term.content, (try? terms.check(term, expecting: nil)) == nil,
            Spelling.nearest(to: word, among: terms.scope.ledger.fields.map(\.name)) == nil
        else { return }
        throw term.place.error(
            "there is no field \(word.quoted)",
            hint: "if it is text, put it in quotes: \(word.quoted)")
    }

    private func check(_ syntax: ComparisonSyntax) throws -> Comparison {
        if case .field = syntax.left.content { try checkIsNotUnquotedText(syntax.right) }
        let isTextual = [.beginsWith, .endsWith, .like, .matches, .under].contains(syntax.relation)
        let fixed = try terms.fixedType(of: syntax.left) ?? terms.fixedType(of: syntax.right)
        let type = isTextual || (syntax.relation == .contains && fixed == nil) ? .text : fixed
        var left = try terms.check(syntax.left, expecting: type)
        let right = try terms.check(syntax.right, expecting: type ?? left.type)
        if syntax.quantifier != nil {
            guard left.isList else {
                throw syntax.left.place.error(
                    "ANY, ALL and NONE need a list, and this is \(left.description)")
            }
            left.isList = false
        }
        try checkShapes(left, right, of: syntax, isTextual: isTextual)
        if let leftType = left.type, let rightType = right.type,
            !leftType.isComparable(to: rightType)
        {
            let hints: [FieldType: String] = [
                .date: "put a date in quotes: '2025-03-05'", .text: "put text in quotes",
                .number: "write a number without quotes",
                .boolean: "write YES or NO without quotes",
            ]
            throw syntax.place.error(
                "this compares \(leftType.noun) with \(rightType.noun)",
                hint: hints[left.operand.constant == nil ? leftType : rightType])
        }
        advisor.advise(on: syntax, left.operand, right.operand)
        return try Comparison(
            left.operand, syntax.relation, right.operand, quantifier: syntax.quantifier,
            folding: syntax.folding,
            at: syntax.place)
    }

    /// Lists where lists belong, and text where text does.
    private func checkShapes(
        _ left: TypedOperand, _ right: TypedOperand, of syntax: ComparisonSyntax, isTextual: Bool
    )
        throws
    {
        let relation = syntax.relation
        let testsForNil =
            relation.mirrored == relation
            && [left, right].contains { $0.operand.constant == .null }
        if left.isList, relation != .contains, !testsForNil {
            throw syntax.left.place.error(
                "this is a list, and \(relation.rawValue) compares one value",
                hint: "put ANY or ALL before it")
        }
        if relation == .between {
            guard right.operand.listLength == 2 else {
                throw syntax.right.place.error(
                    "BETWEEN needs a list of two ends", hint: "as in: amount BETWEEN {10, 20}")
            }
        } else if right.isList, relation != .in, relation != .under, !testsForNil {
            throw syntax.right.place.error(
                "this is a list, and \(relation.rawValue) compares one value", hint: "use IN")
        }
        let needsText =
            isTextual || (relation == .contains && !left.isList)
            || (relation == .in && !right.isList)
        for (side, term) in [(left, syntax.left), (right, syntax.right)]
        where needsText && side.type ?? .text != .text {
            let wanted = relation == .in ? "text or a list in braces" : "text"
            throw term.place.error(
                "this is \(side.description), and \(relation.rawValue) needs \(wanted)")
        }
    }

}
