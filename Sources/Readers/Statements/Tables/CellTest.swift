import Ledger

/// A test of the text in a grid's cell, which runs once for each distinct text.
final class CellTest {
    private let grid: Grid
    private let test: (String) -> Bool
    /// By the code of the text. Nil until it is asked about.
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
