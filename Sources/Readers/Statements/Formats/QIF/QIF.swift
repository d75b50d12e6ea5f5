import Ledger
import Support

/// Quicken's interchange format: a letter starts each line, and `^` ends each entry.
enum QIF: TextFormat {
    static let name = "QIF"

    /// Sections in which the same letters mean other things. Any other section holds transactions,
    /// since the names of those are translated.
    private static let lists = [
        "cat", "class", "tag", "memorized", "security", "prices", "budget", "invitem", "template",
    ]

    private static let investments = ["invst", "port", "401(k)/403(b)", "mutual"]
    private static let types: [String: AccountType] = [
        "ccard": .card, "oth l": .loan, "oth a": .property,
    ]

    static func recognises(opening: String) -> Bool {
        ["!TYPE", "!ACCOUNT", "!OPTION", "!CLEAR"].contains(where: opening.hasPrefix)
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        var records = RecordList()
        var account: String?
        for entry in try QIFEntry.all(in: file) {
            let section = entry.section ?? ""
            if section == "account" {
                account = entry["N"]
                records.declaredAccounts.append(StatementCells.Account(identifier: account))
            } else if investments.contains(section) {
                records.leaveOut(line: entry.line, .investment)
            } else if !lists.contains(section) {
                if entry.startsSection {
                    records.declaredAccounts.append(
                        StatementCells.Account(identifier: account, type: types[section]))
                }
                add(entry, of: account, to: &records) {
                    warnOfSplits(at: entry.line, in: file, log: log)
                }
            }
        }
        var cells = records.cells(
            format: name, settled: ReadingOptions(spending: .negative), hasAccountNumbers: false)
        cells.program = name
        return cells
    }

    private static func add(
        _ entry: QIFEntry, of account: String?, to records: inout RecordList,
        ifSplitsAreUneven warn: () -> Void
    ) {
        guard let transaction = QIFTransaction(entry, account: account) else {
            records.leaveOut(line: entry.line, .noAmount)
            return
        }
        if isOpeningBalance(entry, of: account), let amount = entry["T"] ?? entry["U"] {
            records.add(
                balance: StatedFigure(
                    kind: .opening, line: entry.line, amount: amount, date: entry["D"],
                    account: account))
            records.leaveOut(line: entry.line, .balance)
            return
        }
        if transaction.hasUnevenSplits { warn() }
        for record in transaction.records { records.add(record, line: entry.line) }
    }

    /// Quicken writes it as an account's first transaction, and as a transfer from that account.
    private static func isOpeningBalance(_ entry: QIFEntry, of account: String?) -> Bool {
        guard entry.startsSection, let category = entry["L"], category.hasPrefix("[") else {
            return false
        }
        return entry["P"]?.lowercased() == "opening balance"
            || account.map { "[\($0)]" } == category
    }

    private static func warnOfSplits(at line: Int, in file: SourceFile, log: DiagnosticLog) {
        let problem = "these splits do not add up to the amount, so the whole is one row"
        log.warn("\(file.name):\(line): \(problem)")
    }
}
