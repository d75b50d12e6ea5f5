import Ledger
import Support

/// Resolves the names in expressions and gives them types.
struct TermChecker {
    let scope: Scope
    let arguments: [Argument]

    /// The type that a term has wherever it stands. Nil for one that adapts: an argument, or text that may be a date.
    func fixedType(of term: Term) throws -> FieldType? {
        switch term.content {
        case .literal(.text), .placeholder("@", _): return nil
        case .variable(let name):
            guard case .typed = try scope.variable(name, at: term.place) else { return nil }
        case .list(let items): return try items.lazy.compactMap { try fixedType(of: $0) }.first
        default: break
        }
        return try check(term, expecting: nil).type
    }

    /// `expecting` settles the type of a term that adapts. The result may still have another type.
    func check(_ term: Term, expecting type: FieldType?) throws -> TypedOperand {
        switch term.content {
        case .literal(.text(let text)) where type == .date:
            return try constant(
                .scalar(SourceText(text, at: term.place.span), isQuoted: true), as: .date)
        case .literal(let value): return Self.constant(value)
        case .field(let name): return try field(name, at: term.place.span)
        case .variable(let name):
            return try constant(scope.variable(name, at: term.place), as: type)
        case .placeholder("K", let index):
            guard case .scalar(let name, _) = arguments[index] else {
                throw term.place.error("the argument for %K must be a field's name")
            }
            return try field(name.text, at: name.span)
        case .placeholder(let letter, let index):
            let isNumeric = letter != "@" && type != .boolean
            let value = try constant(arguments[index], as: isNumeric ? .number : type)
            if letter == "d", value.operand.constant?.number?.isWhole == false {
                throw term.place.error(
                    "%d takes a whole number", hint: "use %f for one with decimals")
            }
            return value
        case .list(let items):
            let type = try fixedType(of: term) ?? type
            return try list(items.map { try check($0, expecting: type) }, at: term.place.span)
        case .negation(let operand):
            return try apply(.negate, [require(operand, .number)], .number, at: term.place)
        case .arithmetic(let left, let symbol, let right):
            return try arithmetic(left, symbol, right, at: term.place)
        case .call(let name, let terms): return try call(name, terms, at: term.place)
        case .duration:
            throw term.place.error(
                "a length of time needs a date before it", hint: "as in: $today - 7 days")
        }
    }

    func require(_ term: Term, _ type: FieldType, isList: Bool = false) throws -> Operand {
        let checked = try check(term, expecting: type)
        guard checked.isList == isList, checked.type?.isComparable(to: type) != false else {
            throw term.place.error(
                "this is \(checked.description), where \(isList ? "a list" : type.noun) is needed")
        }
        return checked.operand
    }

    /// Works the result out now if no row is involved.
    func apply(_ operation: Operation, _ operands: [Operand], _ type: FieldType?, at place: Place)
        throws
        -> TypedOperand
    {
        let operand = Operand.apply(operation, operands, place)
        let isConstant = operands.allSatisfy { $0.constant != nil }
        return TypedOperand(
            operand: isConstant ? .constant(try operand.value(at: 0)) : operand, type: type)
    }

    private func field(_ name: String, at span: @autoclosure () -> SourceSpan) throws
        -> TypedOperand
    {
        let field = try scope.ledger.field(named: name, at: span())
        let column = scope.ledger[field]
        let isList = column.type == .list
        return TypedOperand(
            operand: .field(field, column), type: isList ? .text : column.type, isList: isList)
    }

    private func list(_ items: [TypedOperand], at span: @autoclosure () -> SourceSpan) throws
        -> TypedOperand
    {
        let type = items.lazy.compactMap(\.type).first
        if let odd = items.first(where: {
            $0.isList || $0.type.map { type?.isComparable(to: $0) } == false
        }) {
            throw Diagnostic(
                "this list mixes \(type?.noun ?? "values") with \(odd.description)", at: span())
        }
        let constants = items.compactMap(\.operand.constant)
        let operand: Operand =
            constants.count == items.count
            ? .constant(.list(constants)) : .list(items.map(\.operand))
        return TypedOperand(operand: operand, type: type, isList: true)
    }

    private func arithmetic(_ left: Term, _ symbol: String, _ right: Term, at place: Place) throws
        -> TypedOperand
    {
        if case .duration(let count, let unit) = right.content, symbol == "+" || symbol == "-" {
            let operands = [try require(left, .date), try require(count, .number)]
            guard operands[1].constant?.number?.isWhole != false else {
                throw count.place.error(
                    "a length of time takes a whole number", hint: "count in a shorter unit")
            }
            return try apply(.shift(unit, sign: symbol == "+" ? 1 : -1), operands, .date, at: place)
        }
        let operands = try [left, right].map { term in
            let checked = try check(term, expecting: .number)
            if checked.type == .date {
                throw place.error(
                    "a date can only be moved by a length of time", hint: "as in: $today - 7 days")
            }
            guard !checked.isList, checked.type != .text else {
                throw term.place.error("this is \(checked.description), where a number is needed")
            }
            return checked.operand
        }
        return try apply(.arithmetic(symbol), operands, .number, at: place)
    }

    private static func constant(_ value: Value) -> TypedOperand {
        let type: FieldType? =
            switch value {
            case .text: .text
            case .number: .number
            case .day: .date
            case .flag: .boolean
            case .null, .list: nil
            }
        return TypedOperand(operand: .constant(value), type: type)
    }

    private func constant(_ argument: Argument, as type: FieldType?) throws -> TypedOperand {
        switch argument {
        case .typed(let value): Self.constant(value)
        case .list(let items, let span):
            try list(items.map { try constant($0, as: type) }, at: span)
        case .scalar(let source, let isQuoted):
            Self.constant(try Value(source, as: type ?? (isQuoted ? .text : nil)))
        }
    }
}
