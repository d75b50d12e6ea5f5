import Ledger
import Support

/// OFX and QFX. Banks mix its SGML and XML forms, so tags are read one by one and a value's end tag is optional.
enum OFX {
    private struct Transaction {
        let line: Int
        let account: String?
        let currency: String?
        let isOnCard: Bool
        var values: [String: String] = [:]
        var isPending = false
        /// Whether its amount is in the currency that it names, rather than the statement's.
        var isForeign = false

        var type: String? { values["TRNTYPE"]?.uppercased() }
        var isDebit: Bool {
            ["DEBIT", "POS", "ATM", "CHECK", "FEE", "SRVCHG", "DIRECTDEBIT"].contains(type)
        }
        var isNegative: Bool { values["TRNAMT"]?.contains("-") == true }
    }

    static func cells(of file: SourceFile) throws -> StatementCells {
        let transactions = try transactions(in: file)
        // A few banks write no signs, and leave the direction to the type.
        let isUnsigned = !transactions.contains(where: \.isNegative)
        let hasUnsignedDebits = isUnsigned && transactions.contains(where: \.isDebit)
        // Where every sign contradicts its type, either may be the bank's mistake.
        let typed = transactions.filter { $0.isDebit || $0.type == "CREDIT" }
        let isDoubtful =
            !isUnsigned && typed.contains(where: \.isDebit)
            && typed.allSatisfy { $0.isDebit != $0.isNegative }
        var records = RecordList()
        for transaction in transactions {
            let values = transaction.values
            guard !transaction.isPending, let written = values["TRNAMT"] else {
                records.leaveOut(
                    line: transaction.line, transaction.isPending ? "pending" : "no amount")
                continue
            }
            // On a card a payment is money in.
            let isPayment =
                !transaction.isOnCard
                && ["PAYMENT", "REPEATPMT", "CASH"].contains(transaction.type)
            let isOut = hasUnsignedDebits && (transaction.isDebit || isPayment)
            let amount = (isOut ? "-" : "") + number(written)
            let dates = ["DTUSER", "DTPOSTED"].compactMap { values[$0] }.map {
                $0.utf8.prefix(8).allSatisfy(\.isDigit) ? String($0.prefix(8)) : $0
            }
            var record: [ColumnRole: String?] = [
                .date: dates.first { $0.isDate } ?? dates.last, .amount: amount,
                .name: values["NAME"], .notes: values["MEMO"],
                .account: transaction.account.map { String($0.suffix(4)) },
                .currency: transaction.currency,
            ]
            if transaction.isForeign, let code = values["CURSYM"], code != transaction.currency {
                let rate = values["CURRATE"].flatMap { DecimalNumber(number($0)) }.map(
                    Fraction.init)
                let billed = rate.flatMap { rate in
                    DecimalNumber(amount).flatMap { Fraction($0).multiplied(by: rate) }
                }
                if let billed, billed != Fraction(0), transaction.currency != nil {
                    record[.amount] = billed.text
                    record[.originalAmount] = amount
                    record[.originalCurrency] = code
                } else {
                    record[.currency] = code
                }
            }
            records.add(record, line: transaction.line)
        }
        return records.cells(
            format: "OFX",
            settled: ReadingOptions(spending: isDoubtful ? nil : .negative, decimal: .point))
    }

    /// Either mark may come before the decimals, and if both occur it is the last.
    private static func number(_ text: String) -> String {
        guard let mark = text.lastIndex(where: ".,".contains) else { return text }
        return text[..<mark].filter { !".,+".contains($0) } + "." + text[mark...].dropFirst()
    }

    private static func transactions(in file: SourceFile) throws -> [Transaction] {
        var (done, current) = ([Transaction](), Transaction?.none)
        var account = String?.none
        var currency = String?.none
        var isClosed = false
        var isOnCard = false
        var tags = OFXTags(bytes: file.bytes)
        while let (name, value) = tags.next() {
            switch name {
            case "STMTTRN", "STMTTRNP", "/STMTTRN", "/STMTTRNP", "/BANKTRANLIST", "/OFX":
                done += current.map { [$0] } ?? []
                current =
                    name.hasPrefix("/")
                    ? nil
                    : Transaction(
                        line: tags.tagLine, account: account, currency: currency,
                        isOnCard: isOnCard,
                        isPending: name == "STMTTRNP")
                isClosed = name == "/OFX"
            case "STMTRS", "CCSTMTRS": isOnCard = name == "CCSTMTRS"
            case "CURDEF": currency = value
            case "ACCTID" where current == nil: account = value
            case "CURRENCY": current?.isForeign = true
            default: if let value, current?.values[name] == nil { current?.values[name] = value }
            }
        }
        guard isClosed else {
            throw Diagnostic("this OFX file is cut off before its end", hint: "download it again")
        }
        return done
    }

}
