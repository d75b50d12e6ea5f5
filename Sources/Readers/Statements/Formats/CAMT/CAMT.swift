import Ledger
import Support

/// ISO 20022 statements (CAMT.053), and the reports (.052) and notifications (.054) that share their
/// entries.
enum CAMT: TextFormat {
    static let name = "CAMT"

    /// Their messages are named "bank to customer".
    private static let namesByMessage = [
        "BkToCstmrAcctRpt": "CAMT.052", "BkToCstmrStmt": "CAMT.053",
        "BkToCstmrDbtCdtNtfctn": "CAMT.054",
    ]

    static func recognises(opening: String) -> Bool {
        opening.hasPrefix("<") && opening.contains("BKTOCSTMR")
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        var format = "CAMT.053"
        var records = RecordList()
        var statement = CAMTStatement()
        try XMLElementReader.read(file.bytes, wanted: ["Acct", "Bal", "FrToDt", "Ntry"]) {
            element in
            try statement.take(element, into: &records)
        } enter: { element in
            format = namesByMessage[element.name] ?? format
            guard ["Stmt", "Rpt", "Ntfctn"].contains(element.name) else { return }
            statement.finish(into: &records)
            statement = CAMTStatement()
        }
        statement.finish(into: &records)
        return records.cells(
            format: format, settled: ReadingOptions(spending: .negative, decimal: .point))
    }
}
