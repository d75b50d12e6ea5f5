import Ledger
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
        return try Connection(folder / "expenses.sqlite", access: .read).values(
            """
            SELECT date || ' ' || amount || ' ' || currency || ' ' || ifnull(name, 'nil')
            FROM expenses ORDER BY date, id
            """)
    }

    /// Imports rows such as "03-13,Bus,-2.00" of 2025 as a file of this name. With an `opening`
    /// balance in cents, each row has its running balance.
    @discardableResult
    func download(
        _ file: String, _ rows: [String], opening: Int? = nil, heading: String = "Description",
        into account: String? = "Checking",
        at location: SourceLocation = #_sourceLocation
    ) throws -> Outcome {
        try writeDownload(file, rows, opening: opening, heading: heading)
        return try run(
            ["import", file, "--spending", "negative"] + (account.map { ["--account", $0] } ?? []),
            at: location)
    }

    func writeDownload(
        _ file: String, _ rows: [String], opening: Int? = nil, heading: String = "Description"
    ) throws {
        var balance = opening ?? 0
        var text = "Date,\(heading),Amount" + (opening == nil ? "\n" : ",Balance\n")
        for row in rows {
            balance += try #require(Int(row.split(separator: ",")[2].replacing(".", with: "")))
            text += "2025-" + row + (opening == nil ? "\n" : ",\(Currency.usd.text(balance))\n")
        }
        try write(text, to: file)
    }

    /// The lines of `accounts --format csv`, without the header.
    func accounts() throws -> [String] {
        try run("accounts", "--format", "csv").output.split(separator: "\n").dropFirst().map(
            String.init)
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
