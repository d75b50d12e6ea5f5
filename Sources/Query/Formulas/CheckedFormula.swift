import Ledger
import Support

/// A formula whose names and types fit a scope, with the format that its result is to have.
package struct CheckedFormula: Sendable {
    private enum Work: Sendable {
        case operand(Operand)
        case filter(Filter)
    }

    package let type: FieldType
    private let work: Work
    private let format: FieldFormat?
    private let span: SourceSpan
    private let ledger: Ledger

    /// Throws if a name is unknown, or if the result is not of the `format`'s type.
    package init(_ formula: Formula, as format: FieldFormat?, in scope: Scope) throws {
        let found: TypedOperand
        switch formula.syntax {
        case .term(let term):
            found = try TermChecker(scope: scope, arguments: []).check(
                term, expecting: format?.type)
            work = .operand(found.operand)
        case .predicate(let predicate):
            found = TypedOperand(.flag(true))
            work = .filter(try PredicateChecker(scope: scope, arguments: []).check(predicate))
        }
        if let format {
            let fits = found.type == nil || found.type == format.type
            guard fits, !found.isList else {
                throw Diagnostic(
                    "this gives \(found.description), and 'as: \(format)' needs \(format.type.noun)",
                    at: formula.span)
            }
        }
        type = format?.type ?? (found.isList ? .list : found.type ?? .text)
        self.format = format
        span = formula.span
        ledger = scope.ledger
    }

    /// The result for every row. Throws if one is too large.
    package func column() throws -> Column {
        let rows = ledger.rows(of: nil)
        switch work {
        case .filter(let filter):
            var holds = [Bool](repeating: false, count: ledger.count)
            for row in try filter.select(from: rows) { holds[row] = true }
            return .coded(CodedColumn(holds.lazy.map { String($0) }), type)
        case .operand(let operand):
            return .coded(try results(of: operand, for: rows), type)
        }
    }

    /// The result of a formula that reads no row.
    package func value() throws -> Value {
        switch work {
        case .operand(let operand): try rounded(operand.value(at: 0))
        case .filter(let filter): .flag(try !filter.select(from: [0]).isEmpty)
        }
    }

    /// Rows repeat their amounts and rates, so each combination of inputs is worked out once.
    private func results(of operand: Operand, for rows: [Row]) throws -> CodedColumn {
        var combinations = [Int](repeating: 0, count: rows.count)
        for column in operand.columns.values {
            var numbers: [SIMD2<Int>: Int] = [:]
            for row in rows {
                let pair = SIMD2(combinations[row], column.identity(at: row))
                combinations[row] = numbers[pair] ?? numbers.count
                numbers[pair] = combinations[row]
            }
        }
        // Combinations are numbered in order of their first rows.
        var interner = StringInterner()
        var results: [Code] = []
        for row in rows where combinations[row] == results.count {
            results.append(interner.code(for: try rounded(operand.value(at: row)).stored))
        }
        return CodedColumn(codes: combinations.map { results[$0] }, strings: interner.table)
    }

    private func rounded(_ value: Value) throws -> Value {
        guard format == .money, let number = value.number else { return value }
        let decimals = ledger.currency.decimals
        guard let units = number.rounded(toScale: decimals) else {
            throw Diagnostic("this is past the limit of 2^53 minor units", at: span)
        }
        return .number(Fraction(DecimalNumber(units: units, scale: decimals)))
    }
}

extension Column {
    /// The same for two rows that have the same value.
    fileprivate func identity(at row: Row) -> Int {
        switch self {
        case .days(let days): Int(days[row].number)
        case .scaled(let units, _): units[row]
        case .coded(let column, _): Int(column.codes[row])
        }
    }
}
