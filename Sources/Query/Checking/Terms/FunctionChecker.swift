import Ledger
import Support

/// Checks one call of a function: its name, how many values it is given, and their types.
struct FunctionChecker {
    let terms: TermChecker
    /// The whole call.
    let place: Place

    func check(_ name: String, _ arguments: [Term]) throws -> TypedOperand {
        switch try function(named: name, argumentCount: arguments.count) {
        case .abs: try apply(.absolute, to: arguments[0], taking: .number, giving: .number)
        case .floor: try apply(.floor, to: arguments[0], taking: .number, giving: .number)
        case .ceiling: try apply(.ceiling, to: arguments[0], taking: .number, giving: .number)
        case .lowercase: try apply(.lowercase, to: arguments[0], taking: .text, giving: .text)
        case .uppercase: try apply(.uppercase, to: arguments[0], taking: .text, giving: .text)
        case .length: try apply(.length, to: arguments[0], taking: .text, giving: .number)
        case .sum: try apply(.sum, toNumbers: arguments[0])
        case .average: try apply(.average, toNumbers: arguments[0])
        case .count: try apply(.count, toList: arguments[0], giving: .number)
        case .min: try apply(.minimum, toList: arguments[0])
        case .max: try apply(.maximum, toList: arguments[0])
        case .now: TypedOperand(.day(terms.scope.today))
        case .cast: try cast(arguments[0], to: arguments[1])
        }
    }

    private func function(named name: String, argumentCount: Int) throws -> Function {
        guard let function = Function(rawValue: name.lowercased()) else {
            let known = Function.allCases.map(\.rawValue)
            throw Diagnostic.unknown("function", name, among: known, at: place.span)
        }
        guard argumentCount == function.argumentCount else {
            throw place.error(
                "\(name) takes \(function.argumentCount.counted("value"))",
                hint: "a list goes in braces: max({1, 2})")
        }
        return function
    }

    private func apply(
        _ operation: Operation, to argument: Term, taking input: FieldType, giving output: FieldType
    ) throws -> TypedOperand {
        let operand = try terms.require(argument, toBe: input)
        return try TypedOperand(applying: operation, to: [operand], giving: output, at: place)
    }

    private func apply(_ operation: Operation, toNumbers argument: Term) throws -> TypedOperand {
        let numbers = try terms.require(argument, toBe: .number, isList: true)
        return try TypedOperand(applying: operation, to: [numbers], giving: .number, at: place)
    }

    /// The list may hold anything. Without `output`, the result has the type of its items.
    private func apply(
        _ operation: Operation, toList argument: Term, giving output: FieldType? = nil
    ) throws -> TypedOperand {
        let list = try terms.check(argument, expecting: nil)
        guard list.isList else {
            throw argument.place.error("this is \(list.description), where a list is needed")
        }
        return try TypedOperand(
            applying: operation, to: [list.operand], giving: output ?? list.type, at: place)
    }

    /// `CAST(seconds, 'NSDate')` is how NSPredicate writes a date.
    private func cast(_ seconds: Term, to typeName: Term) throws -> TypedOperand {
        guard case .literal(.text("NSDate")) = typeName.content else {
            throw typeName.place.error(
                "CAST only makes dates", hint: "as in: CAST(757382400, 'NSDate')")
        }
        return try apply(.castToDate(terms.scope.zone), to: seconds, taking: .number, giving: .date)
    }
}
