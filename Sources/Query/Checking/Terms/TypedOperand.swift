import Ledger
import Support

/// A checked expression and its type.
struct TypedOperand {
    let operand: Operand
    /// For a list, the type of its items. Nil and an empty list have none.
    let type: FieldType?
    var isList = false

    /// What a message calls it.
    var description: String {
        if isList { return "a list" }
        return type?.noun ?? "nil"
    }
}

extension TypedOperand {
    /// A constant that is not a list.
    init(_ value: Value) {
        self.init(operand: .constant(value), type: value.type)
    }

    /// An argument read as `type`, or as whatever it looks like. Throws if it is no such value.
    init(_ argument: Argument, as type: FieldType?) throws {
        switch argument {
        case .typed(let value):
            self.init(value)
        case .scalar(let source, let isQuoted):
            let ownType: FieldType? = isQuoted ? .text : nil
            self.init(try Value(source, as: type ?? ownType))
        case .list(let items, let span):
            try self.init(listOf: items.map { try TypedOperand($0, as: type) }, at: span)
        }
    }

    init(_ field: Field, _ column: Column) {
        let isList = column.type == .list
        let type = isList ? .text : column.type
        self.init(operand: .field(field, column), type: type, isList: isList)
    }

    /// Throws if the items differ in type, or if one is a list itself.
    init(listOf items: [TypedOperand], at span: @autoclosure () -> SourceSpan) throws {
        let type = items.lazy.compactMap(\.type).first
        if let odd = items.first(where: { !$0.fits(inListOf: type) }) {
            let others = type?.noun ?? "values"
            throw Diagnostic("this list mixes \(others) with \(odd.description)", at: span())
        }
        let operands = items.map(\.operand)
        let constants = operands.compactMap(\.constant)
        let isConstant = constants.count == operands.count
        self.init(
            operand: isConstant ? .constant(.list(constants)) : .list(operands), type: type,
            isList: true)
    }

    /// Works the result out now if no row is involved, and then throws if it is too large.
    init(
        applying operation: Operation, to operands: [Operand], giving type: FieldType?,
        at place: Place
    ) throws {
        let constants = operands.compactMap(\.constant)
        if constants.count == operands.count {
            self.init(
                operand: .constant(try operation.result(of: constants, at: place)), type: type)
        } else {
            self.init(operand: .apply(operation, operands, place), type: type)
        }
    }

    private func fits(inListOf itemType: FieldType?) -> Bool {
        guard !isList else { return false }
        guard let type, let itemType else { return true }
        return type.isComparable(to: itemType)
    }
}
