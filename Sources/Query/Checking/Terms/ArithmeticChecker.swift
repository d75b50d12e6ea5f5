import Ledger
import Support

/// Checks one use of an operator: between two numbers, or between a date and a length of time.
struct ArithmeticChecker {
    static let shiftExample = "as in: $today - 7 days"

    let terms: TermChecker
    /// Both operands and the operator.
    let place: Place

    func check(_ left: Term, _ arithmetic: Arithmetic, _ right: Term) throws -> TypedOperand {
        if case .duration(let count, let unit) = right.content,
            arithmetic == .add || arithmetic == .subtract
        {
            let shift = Operation.shift(unit, isBackwards: arithmetic == .subtract)
            let operands = [try terms.require(left, toBe: .date), try wholeNumber(count)]
            return try TypedOperand(applying: shift, to: operands, giving: .date, at: place)
        }
        let operands = [try number(left), try number(right)]
        return try TypedOperand(
            applying: .arithmetic(arithmetic), to: operands, giving: .number, at: place)
    }

    private func wholeNumber(_ term: Term) throws -> Operand {
        let count = try terms.require(term, toBe: .number)
        guard !count.isFractionalConstant else {
            throw term.place.error(
                "a length of time takes a whole number", hint: "count in a shorter unit")
        }
        return count
    }

    private func number(_ term: Term) throws -> Operand {
        let checked = try terms.check(term, expecting: .number)
        guard checked.type != .date else {
            throw place.error(
                "a date can only be moved by a length of time", hint: Self.shiftExample)
        }
        guard !checked.isList, checked.type != .text else {
            throw term.place.error("this is \(checked.description), where a number is needed")
        }
        return checked.operand
    }
}
