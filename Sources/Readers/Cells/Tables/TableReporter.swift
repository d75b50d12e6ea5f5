import Support

/// Reports a table's faults by the ids of their rows, and its questions as lines for the settings.
/// It logs them all, so that one build shows everything that needs mending.
struct TableReporter: FaultReporter {
    let log: DiagnosticLog

    func report(_ fault: any Error, in table: RawTable) {
        switch fault {
        case let unreadable as UnreadableCells:
            for cell in unreadable.cells {
                let place = "\(table.place(ofRow: cell.row)), column \(unreadable.column.quoted)"
                log.report(
                    Diagnostic("\(place): \(cell.value.quoted) is not \(unreadable.expected)"))
            }
        case let ambiguity as Ambiguity:
            log.report(ambiguity.asking(about: table.title))
        case is MissingDirections:
            log.report(
                Diagnostic(
                    "\(table.title): \(MissingDirections.problem)",
                    hint: "give the amounts their signs with source.query"))
        default:
            log.report(error: fault)
        }
    }

    func warn(of doubt: SignDoubt, in table: RawTable) {
        switch doubt {
        case .allMoneyInByFewWords:
            log.warn(
                """
                \(table.title) has no negative amounts, \
                and a few rows' words made all of it count as money in
                """,
                hint: "if these are purchases, set source.spending to positive")
        case .contradicted(let stated, let suggested):
            log.warn(
                """
                \(table.title) is read with source.spending \(stated), \
                though its rows suggest that spending is \(suggested)
                """,
                hint: "compare its money out and in with the bank's figures")
        }
    }
}
