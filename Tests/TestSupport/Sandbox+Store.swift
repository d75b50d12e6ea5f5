import Support
import Testing

@testable import Readers

extension Sandbox {
    /// Writes rows such as "2025-03-13,Bus,-2.00" as a statement and imports it. Returns the report.
    @discardableResult
    func importRows(
        _ rows: String..., into account: String = "Checking",
        at location: SourceLocation = #_sourceLocation
    )
        throws -> String
    {
        try writeStatement(rows)
        return try run(
            "import", "statement.csv", "--account", account, "--spending", "negative", at: location
        ).output
    }

    func writeStatement(_ rows: [String], to file: String = "statement.csv") throws {
        try write((["Date,Description,Amount"] + rows).joined(separator: "\n") + "\n", to: file)
    }

    /// The store's rows as "date minor-units currency name", oldest first.
    func storedRows() throws -> [String] {
        guard exists("expenses.sqlite"), try answer(to: "SELECT count(*) FROM sqlite_master") != "0"
        else { return [] }
        return try Connection(folder / "expenses.sqlite", access: .read).values(
            "SELECT date || ' ' || amount || ' ' || currency || ' ' || ifnull(name, 'nil') FROM expenses ORDER BY date, id"
        )
    }

    /// Runs the program with arguments as a shell splits them, like a line that was pasted into a terminal.
    func paste(_ arguments: some StringProtocol, at location: SourceLocation = #_sourceLocation)
        throws
    {
        let outcome = try attempt([], shell: "{ set -- \"$1\" \(arguments)\n}")
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
    }

    func write(_ text: String, to path: String, encoding: String) throws {
        try write(text, to: "unencoded")
        try #require(
            attempt(["--version"], shell: "iconv -f utf-8 -t \(encoding) unencoded >\(path)").status
                == 0)
    }
}
