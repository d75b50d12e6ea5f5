import Ledger

/// A comparison in the quickest form that its shape allows. Every form picks the rows for which
/// `Comparison.holds` is true.
enum RowTest: Sendable {
    /// A date column against constants, as a range of day numbers.
    case days([Day], within: Range<Int>)
    /// A number column against constants, as a range of the column's own units.
    case numbers([Int], within: Range<Int>)
    /// A text column against constants.
    case text(TextTest)
    /// Anything else that reads one coded column alone, and so runs once for each distinct value.
    case perValue(CodedColumn, Comparison)
    case perRow(Comparison)

    init(_ comparison: Comparison) {
        if let quick = Self.againstConstant(comparison) {
            self = quick
            return
        }
        let columns = comparison.columns.values
        if columns.count == 1, case .coded(let column, _) = columns.first {
            self = .perValue(column, comparison)
        } else {
            self = .perRow(comparison)
        }
    }

    /// Roughly how many comparisons of two integers the test is worth for one row. With few
    /// distinct values, nearly every row only looks an answer up.
    var cost: Int {
        switch self {
        case .days, .numbers: 1
        case .text(let test): test.column.strings.count < 1000 ? 2 : 10
        case .perValue(let column, _): column.strings.count < 100 ? 2 : 100
        case .perRow: 1000
        }
    }

    /// Those of `rows` that pass, in the same order.
    func select(from rows: [Row]) throws -> [Row] {
        switch self {
        case .days(let days, let range): rows.filter { range.contains(Int(days[$0].number)) }
        case .numbers(let numbers, let range): rows.filter { range.contains(numbers[$0]) }
        case .text(let test): test.select(from: rows)
        case .perValue(let column, let comparison):
            try column.select(from: rows, testingEachValueOnce: comparison.holds)
        case .perRow(let comparison): try rows.filter(comparison.holds)
        }
    }

    /// The quick form of a field against a constant, if the relation has one.
    private static func againstConstant(_ comparison: Comparison) -> RowTest? {
        guard comparison.quantifier == nil, case .field(let field, let column) = comparison.left,
            let constant = comparison.right.constant, !constant.items.contains(.null)
        else { return nil }

        switch column {
        case .days(let days):
            let ends = constant.items.compactMap(dayNumber)
            guard let range = wholeNumbers(comparison.relation, ends) else { return nil }
            let datedDays = Int(Day.undated.number) + 1..<Int.max
            return .days(days, within: range.clamped(to: datedDays))
        case .scaled(let numbers, let scale):
            let unitsInOne = Fraction(Int.powerOfTen(scale))
            let ends = constant.items.compactMap { $0.number?.multiplied(by: unitsInOne) }
            guard let range = wholeNumbers(comparison.relation, ends) else { return nil }
            return .numbers(numbers, within: range)
        case .coded(let coded, .text):
            guard let patterns = TextPatterns(comparison, constant) else { return nil }
            let folding = comparison.folding
            return .text(
                TextTest(field: field, column: coded, folding: folding, patterns: patterns))
        case .coded:
            return nil
        }
    }

    private static func dayNumber(of value: Value) -> Fraction? {
        guard case .day(let day) = value else { return nil }
        return Fraction(Int(day.number))
    }

    /// The whole numbers that stand in `relation` to `ends`, if they form one run.
    private static func wholeNumbers(_ relation: Relation, _ ends: [Fraction]) -> Range<Int>? {
        let endCount = relation == .between ? 2 : 1
        guard ends.count == endCount, let first = ends.min()?.ceiling.whole,
            let last = ends.max()?.floor.whole, last < Int.max
        else { return nil }
        let pastLast = last + 1
        return switch relation {
        case .equal, .between: first..<max(first, pastLast)
        case .less: Int.min..<first
        case .atMost: Int.min..<pastLast
        case .greater: pastLast..<Int.max
        case .atLeast: first..<Int.max
        default: nil
        }
    }
}
