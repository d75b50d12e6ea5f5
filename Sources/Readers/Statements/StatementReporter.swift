import Support

/// Reports a statement's unreadable cells by their lines. A question stops the reading, and is
/// thrown on to be asked in terms of flags.
struct StatementReporter: FaultReporter {
    /// What messages call the file.
    let name: String
    /// The line of the file that each row came from.
    let lines: [Int]
    let log: DiagnosticLog

    func report(_ fault: any Error, in table: RawTable) throws {
        switch fault {
        case let unreadable as UnreadableCells:
            for cell in unreadable.cells {
                let what = "\(cell.value.quoted) in \(unreadable.column.quoted)"
                log.report(
                    Diagnostic(
                        "\(name):\(lines[cell.row]): \(what) is not \(unreadable.expected)",
                        hint: "nothing was stored; mend or remove that line"))
            }
        case is MissingDirections:
            throw Diagnostic(
                MissingDirections.problem,
                hint: """
                    name the column that says which with --columns direction=N, \
                    or download another format
                    """)
        default:
            throw fault
        }
    }

    func warn(of doubt: SignDoubt, in table: RawTable) {
        switch doubt {
        case .allMoneyInByFewWords:
            log.warn(
                """
                \(name) has no negative amounts, \
                and a few rows' words made all of it count as money in
                """,
                hint: """
                    if these are purchases, undo the import and repeat it with --spending positive
                    """)
        case .contradicted(let stated, let suggested):
            // One flag serves all the files of a command, which may be from different banks.
            log.warn(
                """
                \(name) is read with --spending \(stated), \
                though its rows suggest that spending is \(suggested)
                """,
                hint: """
                    compare its money out and in with the bank's figures, \
                    and undo the import if they are swapped
                    """)
        }
    }
}
