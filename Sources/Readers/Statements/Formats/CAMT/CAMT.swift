import Support

/// ISO 20022 statements (CAMT.053), and the reports and notifications that share their entries.
enum CAMT: TextFormat {
    static let name = "CAMT.053"

    /// Their messages are named "bank to customer": `BkToCstmrStmt`, `BkToCstmrAcctRpt` and so on.
    static func recognises(opening: String) -> Bool {
        opening.hasPrefix("<") && opening.contains("BKTOCSTMR")
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        var records = RecordList()
        var account: String?
        try XMLElementReader.read(file.bytes, wanted: ["Acct", "Ntry"]) { element in
            if element.name == "Acct" {
                account = element.text(at: "Id/IBAN", "Id/Othr/Id").map(Record.accountName)
            } else if CAMTEntry.isBooked(element) {
                for record in try CAMTEntry(element, account: account).records {
                    records.add(record, line: element.line)
                }
            } else {
                records.leaveOut(line: element.line, "pending")
            }
        }
        let settled = ReadingOptions(spending: .negative, decimal: .point)
        return records.cells(format: name, settled: settled)
    }
}
