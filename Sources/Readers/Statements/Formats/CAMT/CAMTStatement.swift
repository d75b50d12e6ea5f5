import Ledger

/// One account's part of a CAMT file. Its balances all stand before its entries.
struct CAMTStatement {
    private var account = StatementCells.Account()
    /// By the code of their type. Those that count what is available prove nothing.
    private var balances: [String: StatedFigure] = [:]
    private var interimCount = 0
    private var hasBegun = false

    mutating func take(_ element: Element, into records: inout RecordList) throws {
        switch element.name {
        case "Acct":
            account.identifier = element.text(at: "Id/IBAN", "Id/Othr/Id")
            account.type = element.text(at: "Tp/Cd") == "SVGS" ? .savings : nil
        case "FrToDt":
            account.firstDay = element.text(at: "FrDtTm").flatMap(Day.init(yearFirst:))
            account.lastDay = element.text(at: "ToDtTm").flatMap(Day.init(yearFirst:))
        case "Bal":
            note(balance: element)
        default:
            begin(in: &records)
            guard CAMTEntry.isBooked(element) else {
                return records.leaveOut(line: element.line, .pending)
            }
            let day = (balances["CLBD"]?.date) ?? account.lastDay?.iso
            for record in try CAMTEntry(element, account: account.identifier, statementDay: day)
                .records
            {
                records.add(record, line: element.line)
            }
        }
    }

    mutating func finish(into records: inout RecordList) {
        begin(in: &records)
        records.declaredAccounts.append(account)
        if let closing = balances["CLBD"] ?? (interimCount == 1 ? balances["ITBD"] : nil) {
            records.add(balance: closing)
        }
    }

    private mutating func begin(in records: inout RecordList) {
        defer { hasBegun = true }
        guard !hasBegun, var opening = balances["OPBD"] ?? balances["PRCD"] else { return }
        opening.kind = .opening
        records.add(balance: opening)
    }

    private mutating func note(balance: Element) {
        guard let code = balance.text(at: "Tp/CdOrPrtry/Cd"), let amount = balance.text(at: "Amt")
        else { return }
        if code == "ITBD" { interimCount += 1 }
        balances[code] = StatedFigure(
            kind: .closing, line: balance.line,
            amount: (balance.text(at: "CdtDbtInd") == "DBIT" ? "-" : "") + amount,
            date: balance.text(at: "Dt/Dt", "Dt/DtTm").map(CAMTEntry.withoutTime),
            account: account.identifier,
            currency: balance["Amt"]?.attributes["Ccy"])
    }
}
