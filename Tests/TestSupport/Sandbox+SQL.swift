import Support
import Testing

@testable import Readers

extension Sandbox {
    /// SQLite's own answer to a query of two columns: the second by the first.
    func answers(to sql: String) throws -> [String: String] {
        let rows = try Connection(folder / "expenses.sqlite", access: .read).rows(sql)
        return rows.reduce(into: [:]) { answers, row in answers[row[0] ?? "nil"] = row[1] }
    }

    /// SQLite's own answer to a query of one value.
    func answer(to sql: String) throws -> String {
        try Connection(folder / "expenses.sqlite", access: .read).values(sql).joined(separator: " ")
    }

    /// Every row of every kind, oldest first, as "date amount name category kind".
    func everyRow() throws -> [String] {
        try query("--kind", "all", "--sort", "dateOldest").all.map {
            "\($0.line) \($0.category ?? "nil") \($0.kind)"
        }
    }
}
