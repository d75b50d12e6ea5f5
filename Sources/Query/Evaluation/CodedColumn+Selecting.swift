import Ledger

extension CodedColumn {
    private enum Answer {
        case unknown, fails, passes
    }

    /// With this many distinct values for each row to test, a slot for every value's answer would
    /// cost more than it saves.
    private static var mostValuesPerRow: Int { 64 }

    /// Those of `rows` that pass a test of this column alone. It runs on the first row that has
    /// each value, and the others get its answer.
    func select(from rows: [Row], testingEachValueOnce test: (Row) throws -> Bool) rethrows -> [Row]
    {
        guard strings.count < rows.count * Self.mostValuesPerRow else {
            return try rows.filter(test)
        }
        var answers = [Answer](repeating: .unknown, count: strings.count)
        var selected: [Row] = []
        for row in rows {
            let code = codes[row]
            var answer = answers[code]
            if answer == .unknown {
                answer = try test(row) ? .passes : .fails
                answers[code] = answer
            }
            if answer == .passes { selected.append(row) }
        }
        return selected
    }
}
