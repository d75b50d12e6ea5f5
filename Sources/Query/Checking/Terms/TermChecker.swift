import Ledger
import Support

/// Resolves the names in an expression and gives it a type. It knows nothing of comparisons, so it
/// serves any expression over a ledger's fields.
///
/// Most terms have a type of their own. An argument, a user's variable and quoted text adapt to
/// what they meet instead: `'2025-03-05'` is a date beside `date`, and text beside `name`.
struct TermChecker {
    let scope: Scope
    /// One for each placeholder.
    let arguments: [Argument]

    /// The type that a term has wherever it stands. Nil for one that adapts.
    func fixedType(of term: Term) throws -> FieldType? {
        switch term.content {
        case .literal(.text), .placeholder(.value, _):
            return nil
        case .variable(let name):
            guard case .typed(let value) = try scope.variable(name, at: term.place) else {
                return nil
            }
            return TypedOperand(value).type
        case .list(let items):
            return try items.compactMap(fixedType).first
        default:
            return try check(term, expecting: nil).type
        }
    }

    /// `type` settles the type of a term that adapts. The result may still have another type.
    /// Throws at an unknown name, or at a part whose type does not suit its operator or function.
    func check(_ term: Term, expecting type: FieldType?) throws -> TypedOperand {
        let place = term.place
        switch term.content {
        case .literal(.text(let text)) where type == .date:
            return TypedOperand(try Value(SourceText(text, at: place.span), as: .date))
        case .literal(let value):
            return TypedOperand(value)
        case .field(let name):
            return try field(named: name, at: place.span)
        case .variable(let name):
            return try TypedOperand(scope.variable(name, at: place), as: type)
        case .placeholder(let placeholder, let index):
            return try fill(placeholder, with: arguments[index], expecting: type, at: place)
        case .list(let items):
            let itemType = try fixedType(of: term) ?? type
            let checked = try items.map { try check($0, expecting: itemType) }
            return try TypedOperand(listOf: checked, at: place.span)
        case .negation(let operand):
            let number = try require(operand, toBe: .number)
            return try TypedOperand(applying: .negate, to: [number], giving: .number, at: place)
        case .arithmetic(let left, let arithmetic, let right):
            return try ArithmeticChecker(terms: self, place: place).check(left, arithmetic, right)
        case .call(let name, let arguments):
            return try FunctionChecker(terms: self, place: place).check(name, arguments)
        case .duration:
            throw place.error(
                "a length of time needs a date before it", hint: ArithmeticChecker.shiftExample)
        }
    }

    /// Checks a term, and throws unless it is nil or of `type`, or with `isList` a list of those.
    func require(_ term: Term, toBe type: FieldType, isList: Bool = false) throws -> Operand {
        let checked = try check(term, expecting: type)
        let typeFits = checked.type?.isComparable(to: type) ?? true
        guard typeFits, checked.isList == isList else {
            let wanted = isList ? "a list" : type.noun
            throw term.place.error("this is \(checked.description), where \(wanted) is needed")
        }
        return checked.operand
    }

    private func field(named name: String, at span: @autoclosure () -> SourceSpan) throws
        -> TypedOperand
    {
        if let constant = scope.constants[name] { return TypedOperand(constant) }
        let field = try scope.ledger.field(named: name, at: span())
        return TypedOperand(field, scope.ledger[field])
    }

    private func fill(
        _ placeholder: Placeholder, with argument: Argument, expecting type: FieldType?,
        at place: Place
    ) throws -> TypedOperand {
        switch placeholder {
        case .value:
            return try TypedOperand(argument, as: type)
        case .fieldName:
            guard case .scalar(let name, _) = argument else {
                throw place.error("the argument for %K must be a field's name")
            }
            return try field(named: name.text, at: name.span)
        case .number, .wholeNumber:
            // Code written for NSPredicate passes true and false through `%d`.
            let value = try TypedOperand(argument, as: type == .boolean ? .boolean : .number)
            if placeholder == .wholeNumber, value.operand.isFractionalConstant {
                throw place.error("%d takes a whole number", hint: "use %f for one with decimals")
            }
            return value
        }
    }
}
