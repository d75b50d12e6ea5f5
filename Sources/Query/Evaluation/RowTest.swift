import Ledger

/// A comparison in the quickest form that its shape allows.
enum RowTest: Sendable {
    case days([Day], within: Range<Int>)
    case numbers([Int], within: Range<Int>)
    /// Any of several patterns against a text column.
    case text(Field, CodedColumn, Folding, TextPatterns)
    /// Anything that reads one coded column alone.
    case perValue(CodedColumn, Comparison)
    case perRow(Comparison)

    init(_ comparison: Comparison) {
        if let quick = Self.quick(comparison) {
            self = quick
        } else if comparison.columns.count == 1,
            case .coded(let column, _) = comparison.columns.first?.value
        {
            self = .perValue(column, comparison)
        } else {
            self = .perRow(comparison)
        }
    }

    /// Cheap tests run first, whatever order their author wrote them in.
    var cost: Int {
        switch self {
        case .days, .numbers: 1
        case .text(_, let column, _, _): column.strings.count < 1000 ? 2 : 10
        case .perValue(let column, _): column.strings.count < 100 ? 2 : 100
        case .perRow: 1000
        }
    }

    func select(from rows: [Row]) throws -> [Row] {
        switch self {
        case .days(let days, let range): return rows.filter { range.contains(Int(days[$0].number)) }
        case .numbers(let numbers, let range): return rows.filter { range.contains(numbers[$0]) }
        case .text(_, let column, let folding, let patterns):
            let strings = column.strings(folded: folding)
            return Self.select(from: rows, by: column) {
                patterns.match(column.codes[$0], in: strings)
            }
        case .perValue(let column, let comparison):
            return try Self.select(from: rows, by: column, comparison.holds)
        case .perRow(let comparison): return try rows.filter(comparison.holds)
        }
    }

    /// Runs `test` on the first row that has each value, and gives the others its answer.
    private static func select(
        from rows: [Row], by column: CodedColumn, _ test: (Row) throws -> Bool
    ) rethrows -> [Row] {
        guard rows.count * 64 > column.strings.count else { return try rows.filter(test) }
        let (unknown, no, yes): (UInt8, UInt8, UInt8) = (0, 1, 2)
        var answers = [UInt8](repeating: unknown, count: column.strings.count)
        let codes = column.codes
        var selected: [Row] = []
        for row in rows {
            let code = Int(codes[row])
            if answers[code] == no { continue }
            if answers[code] == unknown { answers[code] = try test(row) ? yes : no }
            if answers[code] == yes { selected.append(row) }
        }
        return selected
    }

    private static func quick(_ comparison: Comparison) -> RowTest? {
        guard comparison.quantifier == nil, case .field(let field, let column) = comparison.left,
            let constant = comparison.right.constant, !constant.items.contains(.null)
        else { return nil }
        switch column {
        case .days(let days):
            let ends = constant.items.compactMap {
                if case .day(let day) = $0 { Fraction(Int(day.number)) } else { nil }
            }
            return range(comparison.relation, ends)
                .map { .days(days, within: $0.clamped(to: Int(Day.undated.number) + 1..<Int.max)) }
        case .scaled(let numbers, let scale):
            let ends = constant.items.compactMap {
                $0.number?.multiplied(by: Fraction(.powerOfTen(scale)))
            }
            return range(comparison.relation, ends).map { .numbers(numbers, within: $0) }
        case .coded(let coded, .text):
            return TextPatterns(comparison, constant).map {
                .text(field, coded, comparison.folding, $0)
            }
        case .coded: return nil
        }
    }

    /// The whole numbers that stand in `relation` to `ends`, if they form one run.
    private static func range(_ relation: Relation, _ ends: [Fraction]) -> Range<Int>? {
        guard ends.count == (relation == .between ? 2 : 1), let low = ends.min()?.ceiling.whole,
            let high = ends.max()?.floor.whole, high < .max
        else { return nil }
        return switch relation {
        case .equal, .between: low..<max(low, high + 1)
        case .less: Int.min..<low
        case .atMost: Int.min..<high + 1
        case .greater: high + 1..<Int.max
        case .atLeast: low..<Int.max
        default: nil
        }
    }
}
