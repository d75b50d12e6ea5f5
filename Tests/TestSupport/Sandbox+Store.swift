import Support
import Testing

@testable import Readers

extension Sandbox {
    /// Imports a statement of rows such as "2025-03-13,Bus,-2.00", and returns the report.
    @discardableResult
    func importRows(
        _ rows: String..., into account: String = "Checking",
        at location: SourceLocation = #_sourceLocation
    ) throws -> String {
        try writeStatement(rows)
        let command = ["import", "statement.csv", "--account", account, "--spending", "negative"]
        return try run(command, at: location).output
    }

    /// Writes a CSV file with the columns Date, Description and Amount.
    func writeStatement(_ rows: [String], to file: String = "statement.csv") throws {
        let lines = ["Date,Description,Amount"] + rows
        try write(lines.joined(separator: "\n") + "\n", to: file)
    }

    /// The store's rows as "date minor-units currency name", oldest first. Empty without a store.
    func storedRows() throws -> [String] {
        guard exists("expenses.sqlite") else { return [] }
        guard try answer(to: "SELECT count(*) FROM sqlite_master") != "0" else { return [] }
        return try Connection(folder / "expenses.sqlite", access: .read).values(
            """
            SELECT date || ' ' || amount || ' ' || currency || ' ' || ifnull(name, 'nil')
            FROM expenses ORDER BY date, id
            """)
    }

    /// Runs the program with arguments as a shell splits them, like a line pasted into a terminal.
    func paste(
        _ arguments: some StringProtocol, at location: SourceLocation = #_sourceLocation
    ) throws {
        // `$1` is the program.
        let outcome = try attempt([], shell: "{ set -- \"$1\" \(arguments)\n}")
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
    }

    /// Writes text in another encoding, by way of the `iconv` program.
    func write(_ text: String, to path: String, encoding: String) throws {
        try write(text, to: "unencoded")
        let conversion = "iconv -f utf-8 -t \(encoding) unencoded >\(path)"
        let outcome = try attempt(["--version"], shell: conversion)
        try #require(outcome.status == 0, "\(outcome.messages)")
    }
}
