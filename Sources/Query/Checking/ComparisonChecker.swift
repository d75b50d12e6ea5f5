import Ledger
import Support

/// Checks that the two sides of a comparison suit each other and their relation.
struct ComparisonChecker {
    let terms: TermChecker
    let advisor: PredicateAdvisor

    /// Throws at the first fault. `isNegated` is for the advice.
    func check(_ syntax: ComparisonSyntax, isNegated: Bool) throws -> Comparison {
        try checkForUnquotedText(in: syntax)
        let type = try expectedType(in: syntax)
        var left = try terms.check(syntax.left, expecting: type)
        let right = try terms.check(syntax.right, expecting: type ?? left.type)
        if syntax.quantifier != nil {
            guard left.isList else {
                throw syntax.left.place.error(
                    "ANY, ALL and NONE need a list, and this is \(left.description)")
            }
            // From here on, the left side stands for one item at a time.
            left.isList = false
        }
        try checkLists(left, right, in: syntax)
        try checkText(left, right, in: syntax)
        try checkComparable(left, right, in: syntax)
        advisor.advise(on: syntax, left: left.operand, right: right.operand, isNegated: isNegated)
        return try Comparison(
            left.operand, syntax.relation, right.operand, quantifier: syntax.quantifier,
            folding: syntax.folding, at: syntax.place)
    }

    /// A term that stands alone is short for `term == YES`. Throws if it is not true or false.
    func check(bare term: Term) throws -> Comparison {
        let value = try terms.check(term, expecting: .boolean)
        guard value.type == .boolean, !value.isList else {
            throw term.place.error(
                "this is \(value.description), not a test", hint: "compare it, as in: amount > 50")
        }
        return try Comparison(value.operand, .equal, .constant(.flag(true)), at: term.place)
    }

    /// The type that a side takes if it has none of its own: the relation's, or the other side's.
    private func expectedType(in syntax: ComparisonSyntax) throws -> FieldType? {
        let fixed = try terms.fixedType(of: syntax.left) ?? terms.fixedType(of: syntax.right)
        if syntax.relation.isTextual { return .text }
        return syntax.relation == .contains ? fixed ?? .text : fixed
    }

    /// In `category == Food`, the word is far likelier to be text without its quotes than a field.
    private func checkForUnquotedText(in syntax: ComparisonSyntax) throws {
        guard case .field = syntax.left.content, case .field(let word) = syntax.right.content
        else { return }
        let isField = (try? terms.check(syntax.right, expecting: nil)) != nil
        let fieldNames = terms.scope.ledger.fields.map(\.name)
        guard !isField, Spelling.nearest(to: word, among: fieldNames) == nil else { return }
        throw syntax.right.place.error(
            "there is no field \(word.quoted)",
            hint: "if it is text, put it in quotes: \(word.quoted)")
    }

    /// Lists stand only where the relation looks into one, or where they are tested for nil.
    private func checkLists(
        _ left: TypedOperand, _ right: TypedOperand, in syntax: ComparisonSyntax
    ) throws {
        let relation = syntax.relation
        let namesNil = left.operand.constant == .null || right.operand.constant == .null
        if namesNil, relation == .equal || relation == .notEqual { return }

        let misplacedList = "this is a list, and \(relation.rawValue) compares one value"
        if left.isList, relation != .contains {
            throw syntax.left.place.error(misplacedList, hint: "put ANY or ALL before it")
        }
        switch relation {
        case .in, .under:
            break
        case .between:
            guard right.operand.listLength == 2 else {
                throw syntax.right.place.error(
                    "BETWEEN needs a list of two ends", hint: "as in: amount BETWEEN {10, 20}")
            }
        default:
            if right.isList { throw syntax.right.place.error(misplacedList, hint: "use IN") }
        }
    }

    /// Both sides are text where the relation looks inside text.
    private func checkText(
        _ left: TypedOperand, _ right: TypedOperand, in syntax: ComparisonSyntax
    ) throws {
        let relation = syntax.relation
        let needsText =
            switch relation {
            case .contains: !left.isList
            case .in: !right.isList
            default: relation.isTextual
            }
        guard needsText else { return }

        func requireText(_ side: TypedOperand, at place: Place) throws {
            guard let type = side.type, type != .text else { return }
            let wanted = relation == .in ? "text or a list in braces" : "text"
            throw place.error(
                "this is \(side.description), and \(relation.rawValue) needs \(wanted)")
        }
        try requireText(left, at: syntax.left.place)
        try requireText(right, at: syntax.right.place)
    }

    private func checkComparable(
        _ left: TypedOperand, _ right: TypedOperand, in syntax: ComparisonSyntax
    ) throws {
        guard let leftType = left.type, let rightType = right.type,
            !leftType.isComparable(to: rightType)
        else { return }
        // The side that reads the rows is taken to be right, and the constant to be miswritten.
        let intended = left.operand.constant == nil ? leftType : rightType
        throw syntax.place.error(
            "this compares \(leftType.noun) with \(rightType.noun)", hint: howToWrite(intended))
    }

    private func howToWrite(_ type: FieldType) -> String? {
        switch type {
        case .date: "put a date in quotes: '2025-03-05'"
        case .text: "put text in quotes"
        case .number: "write a number without quotes"
        case .boolean: "write YES or NO without quotes"
        case .list: nil
        }
    }
}
