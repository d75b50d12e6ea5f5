import Ledger

/// A test of a cell's text that runs once for each distinct text.
final class CellTest {
    private let grid: Grid
    private let test: (String) -> Bool
    private var answers: [Bool?]

    init(_ grid: Grid, _ test: @escaping (String) -> Bool) {
        self.grid = grid
        self.test = test
        answers = Array(repeating: nil, count: grid.strings.count)
    }

    /// A column that the table does not have counts as empty.
    func callAsFunction(_ row: Int, _ column: Int?) -> Bool {
        let code = column.map { grid.code(row: row, column: $0) } ?? 0
        if let answer = answers[code] { return answer }
        let answer = test(grid.strings[code] ?? "")
        answers[code] = answer
        return answer
    }
}
