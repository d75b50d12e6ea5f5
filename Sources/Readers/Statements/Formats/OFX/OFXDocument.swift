import Support

/// The statements in an OFX file, and what else it holds.
struct OFXDocument {
    /// Every transaction has these once.
    private static let essentialTags = ["TRNAMT", "DTPOSTED"]

    private(set) var statements = [OFXStatement()]
    /// Where trades and holdings stand.
    private(set) var investmentLines: [Int] = []
    /// What the bank said, if it answered with an error.
    private(set) var error: String?
    private var current: OFXTransaction?
    private var lastCode: String?

    /// Throws if the file is cut off, or a transaction has lost its start.
    init(_ file: SourceFile) throws {
        var isComplete = false
        for tag in OFXTags(bytes: file.bytes) {
            try take(tag)
            if tag.name == "/OFX" {
                isComplete = true
            } else if tag.name == "OFX" || current != nil {
                isComplete = false
            }
        }
        guard isComplete else {
            throw Diagnostic("this OFX file is cut off before its end", hint: "download it again")
        }
    }

    private var last: Int { statements.count - 1 }

    private mutating func take(_ tag: OFXTags.Tag) throws {
        switch tag.name {
        case "STMTTRN", "STMTTRNP":
            finishTransaction()
            current = OFXTransaction(startingAt: tag, in: statements[last].account)
        case "/STMTTRN", "/STMTTRNP", "/BANKTRANLIST", "/OFX":
            finishTransaction()
        case "STMTRS", "CCSTMTRS", "INVSTMTRS":
            finishTransaction()
            statements.append(OFXStatement(isCard: tag.name == "CCSTMTRS"))
        case "INVTRAN", "INVPOS":
            investmentLines.append(tag.line)
        case "CODE":
            lastCode = tag.value
        case "SEVERITY" where tag.value?.uppercased() == "ERROR":
            error = error ?? "code \(lastCode ?? "unknown")"
        case "MESSAGE" where error != nil:
            error = tag.value ?? error
        default:
            try takeValue(tag)
        }
    }

    private mutating func takeValue(_ tag: OFXTags.Tag) throws {
        let isStray = current?.has(tag.name) ?? (tag.name == "TRNAMT")
        if Self.essentialTags.contains(tag.name), isStray {
            throw Diagnostic(
                "the transaction near line \(tag.line) is damaged: it has no <STMTTRN> of its own",
                hint: "nothing was stored; download the file again")
        }
        if tag.name == "LEDGERBAL" { finishTransaction() }
        if current == nil { statements[last].take(tag) } else { current?.take(tag) }
    }

    private mutating func finishTransaction() {
        if let current { statements[last].transactions.append(current) }
        current = nil
    }
}
