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
        let transactions = try transactions(in: file)
        let signs = OFXSigns(of: transactions)
        var records = RecordList()
        for transaction in transactions {
            if transaction.isPending {
                records.leaveOut(line: transaction.line, "pending")
            } else if let record = transaction.record(signs: signs) {
                records.add(record, line: transaction.line)
            } else {
                records.leaveOut(line: transaction.line, "no amount")
            }
        }
        let spending: ReadingOptions.Sign? = signs == .contradictory ? nil : .negative
        let settled = ReadingOptions(spending: spending, decimal: .point)
        return records.cells(format: name, settled: settled)
    }

    /// Throws if the file is cut off.
    private static func transactions(in file: SourceFile) throws -> [OFXTransaction] {
        var finished: [OFXTransaction] = []
        var current: OFXTransaction?
        var account = OFXTransaction.Account()
        var isComplete = false
        for tag in OFXTags(bytes: file.bytes) {
            switch tag.name {
            case "STMTTRN", "STMTTRNP", "/STMTTRN", "/STMTTRNP", "/BANKTRANLIST", "/OFX":
                if let current { finished.append(current) }
                current = tag.isEnd ? nil : OFXTransaction(startingAt: tag, in: account)
                isComplete = tag.name == "/OFX"
            case "STMTRS", "CCSTMTRS":
                account.isCard = tag.name == "CCSTMTRS"
            case "CURDEF":
                account.currency = tag.value
            // Inside a transaction it is the account that the money went to.
            case "ACCTID" where current == nil:
                account.number = tag.value
            default:
                current?.take(tag)
            }
        }
        guard isComplete else {
            throw Diagnostic("this OFX file is cut off before its end", hint: "download it again")
        }
        return finished
    }
}
