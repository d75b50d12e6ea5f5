import Support
import Testing

@testable import Readers

extension Sandbox {
    /// SQLite's own answer to a query of two columns: the second by the first.
    func answers(to sql: String) throws -> [String: String] {
        let rows = try Connection(folder / "expenses.sqlite", access: .read).rows(sql)
        var answers: [String: String] = [:]
        for row in rows { answers[row[0] ?? "nil"] = row[1] }
        return answers
    }

    /// SQLite's own answer to a query of one column, with spaces between its values.
    func answer(to sql: String) throws -> String {
        try Connection(folder / "expenses.sqlite", access: .read).values(sql).joined(separator: " ")
    }

    /// Every row of every kind, oldest first, as "date amount name category kind".
    func everyRow() throws -> [String] {
        let rows = try query("--kind", "all", "--sort", "dateOldest").all
        return rows.map { row in "\(row.line) \(row.category ?? "nil") \(row.kind)" }
    }
}
