import Ledger
import Support

extension TermChecker {
    private static let functions:
        [String: (operation: Operation, takes: FieldType, isList: Bool, gives: FieldType)] = [
            "abs": (.absolute, .number, false, .number), "floor": (.floor, .number, false, .number),
            "ceiling": (.ceiling, .number, false, .number), "sum": (.sum, .number, true, .number),
            "average": (.average, .number, true, .number),
            "lowercase": (.lowercase, .text, false, .text),
            "uppercase": (.uppercase, .text, false, .text),
            "length": (.length, .text, false, .number),
        ]

    func call(_ written: String, _ terms: [Term], at place: Place) throws -> TypedOperand {
        let name = written.lowercased()
        let known = Self.functions.keys.sorted() + ["count", "max", "min", "now", "cast"]
        guard known.contains(name) else {
            throw Diagnostic.unknown("function", written, among: known, at: place.span)
        }
        let count = name == "now" ? 0 : name == "cast" ? 2 : 1
        guard terms.count == count else {
            throw place.error(
                "\(written) takes \(count.counted("value"))",
                hint: "a list goes in braces: max({1, 2})")
        }
        if let function = Self.functions[name] {
            let operand = try require(terms[0], function.takes, isList: function.isList)
            return try apply(function.operation, [operand], function.gives, at: place)
        }
        switch name {
        case "now": return TypedOperand(operand: .constant(.day(scope.today)), type: .date)
        case "cast":
            guard case .literal(.text("NSDate")) = terms[1].content else {
                throw terms[1].place.error(
                    "CAST only makes dates", hint: "as in: CAST(757382400, 'NSDate')")
            }
            return try apply(
                .castToDate(scope.zone), [require(terms[0], .number)], .date, at: place)
        default:
            let list = try check(terms[0], expecting: nil)
            guard list.isList else {
                throw terms[0].place.error("this is \(list.description), where a list is needed")
            }
            if name == "count" { return try apply(.count, [list.operand], .number, at: place) }
            return try apply(
                name == "min" ? .minimum : .maximum, [list.operand], list.type, at: place)
        }
    }
}
