import Support

/// OFX and QFX. Banks mix its SGML and XML forms, so tags are read one by one and a value's end tag
/// is optional.
enum OFX: TextFormat {
    static let name = "OFX"

    static func recognises(opening: String) -> Bool {
        opening.hasPrefix("OFXHEADER") || opening.contains("<OFX>") || opening.contains("<?OFX")
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        let document = try OFXDocument(file)
        let transactions = document.statements.flatMap(\.transactions)
        if transactions.isEmpty, let error = document.error {
            throw Diagnostic(
                "it holds only the bank's error: \(error.quoted)", hint: "download it again")
        }
        let signs = OFXSigns(of: transactions)
        var records = RecordList()
        for statement in document.statements { add(statement, signs: signs, to: &records) }
        for line in document.investmentLines { records.leaveOut(line: line, .investment) }
        let spending: ReadingOptions.Sign? = signs == .contradictory ? nil : .negative
        return records.cells(
            format: name, settled: ReadingOptions(spending: spending, decimal: .point))
    }

    private static func add(
        _ statement: OFXStatement, signs: OFXSigns, to records: inout RecordList
    ) {
        let corrected = statement.correctedPositions
        for (position, transaction) in statement.transactions.enumerated() {
            if transaction.isPending {
                records.leaveOut(line: transaction.line, .pending)
            } else if corrected.contains(position) {
                records.leaveOut(line: transaction.line, .corrected)
            } else if let record = transaction.record(signs: signs) {
                records.add(record, line: transaction.line)
            } else {
                records.leaveOut(line: transaction.line, .noAmount)
            }
        }
        records.declaredAccounts.append(statement.declaration)
        if let balance = statement.closingBalance { records.add(balance: balance) }
    }
}
