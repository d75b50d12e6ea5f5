import Support

/// What the user is asked when a statement's date or money could not be told.
enum ColumnQuestion {
    private static let exampleCount = 3

    /// A role that a reading would give, and to which column.
    private struct Choice {
        let role: ColumnRole
        let column: ColumnSample
    }

    /// An `Ambiguity` if there are columns to choose from, or else an error that lists them all.
    static func error(for finder: ColumnFinder) -> any Error {
        guard finder.roles[.date] != nil, !finder.possibleAmounts.isEmpty else {
            let advice = "name them, as in --columns date=1,name=2,amount=3 (or out= and in=)"
            return Diagnostic(
                "its columns of dates and amounts cannot be told",
                hint: ColumnsFlag.listing(of: finder.columns, after: "\(advice); the columns are:"))
        }
        let known = ColumnsFlag.assignments(of: [.date, .name], in: finder.roles)
        let readings = ways(toRead: finder.possibleAmounts).map { reading($0, beside: known) }
        return Ambiguity(
            problem: "more than one column could be the amount", option: "columns",
            readings: readings)
    }

    /// Just two columns with gaps are money out and in, one way round or the other. Any other
    /// column may be the amount by itself.
    private static func ways(toRead amounts: [ColumnSample]) -> [[Choice]] {
        func alone(_ column: ColumnSample) -> [Choice] { [Choice(role: .amount, column: column)] }
        func pair(out: ColumnSample, in received: ColumnSample) -> [Choice] {
            [Choice(role: .moneyOut, column: out), Choice(role: .moneyIn, column: received)]
        }
        let withGaps = amounts.filter { !$0.isFull }
        guard withGaps.count == 2 else { return amounts.map(alone) }
        let pairs = [
            pair(out: withGaps[0], in: withGaps[1]), pair(out: withGaps[1], in: withGaps[0]),
        ]
        return pairs + amounts.filter(\.isFull).map(alone)
    }

    private static func reading(_ choices: [Choice], beside known: [String]) -> Ambiguity.Reading {
        let assignments = choices.map { ColumnsFlag.assignment($0.role, to: $0.column.index) }
        let examples = choices.map { choice in
            let cells = choice.column.filled.prefix(exampleCount).joined(separator: "  ")
            return "\(choice.role.rawValue): \(cells)"
        }
        return Ambiguity.Reading(
            value: (known + assignments).joined(separator: ","),
            example: examples.joined(separator: "; "))
    }
}
