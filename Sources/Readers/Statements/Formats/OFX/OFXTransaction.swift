import Ledger
import Support

/// A `STMTTRN`, or a pending `STMTTRNP`, with the first value of each tag inside it.
struct OFXTransaction {
    /// What the file has said so far about the account that the next transactions belong to.
    struct Account {
        var number: String?
        var currency: String?
        var isCard = false
    }

    private static let debitTypes = [
        "DEBIT", "POS", "ATM", "CHECK", "FEE", "SRVCHG", "DIRECTDEBIT",
    ]
    /// Money out of a bank account, but into a card.
    private static let paymentTypes = ["PAYMENT", "REPEATPMT", "CASH"]

    let line: Int
    let isPending: Bool
    private let account: Account
    private var values: [String: String] = [:]
    private var written: [WrittenCell] = []
    /// Whether its amount is in the currency that it names, rather than the account's.
    private var isForeign = false

    init(startingAt tag: OFXTags.Tag, in account: Account) {
        line = tag.line
        isPending = tag.name == "STMTTRNP"
        self.account = account
    }

    mutating func take(_ tag: OFXTags.Tag) {
        if tag.name == "CURRENCY" {
            isForeign = true
        } else if let value = tag.value, values[tag.name] == nil {
            values[tag.name] = value
            written.append(WrittenCell(label: tag.name, text: value))
        }
    }

    func has(_ tagName: String) -> Bool { values[tagName] != nil }

    var reference: String? { values["FITID"] }
    var corrects: String? { has("CORRECTACTION") ? values["CORRECTFITID"] : nil }

    private var type: String { values["TRNTYPE"]?.uppercased() ?? "OTHER" }
    private var isPaymentOut: Bool { !account.isCard && Self.paymentTypes.contains(type) }
    var isDebit: Bool { Self.debitTypes.contains(type) }
    var isCredit: Bool { type == "CREDIT" }
    var isNegative: Bool { values["TRNAMT"]?.contains("-") == true }

    /// Nil if it has no amount.
    func record(signs: OFXSigns) -> Record? {
        guard let stated = values["TRNAMT"] else { return nil }
        let lacksItsMinus = signs == .missing && (isDebit || isPaymentOut)
        let amount = (lacksItsMinus ? "-" : "") + Self.withDecimalPoint(stated)
        var record = Record(
            date: date, amount: amount, bookingDate: values["DTPOSTED"].map(Self.withoutTime),
            name: values["NAME"], notes: values["MEMO"],
            account: account.number, currency: account.currency)
        record.cardCode = values["SIC"]
        let accountCell = WrittenCell(label: "account", text: account.number ?? "")
        record.source = RowSource(
            cells: ([accountCell] + written).json, reference: reference, corrects: corrects,
            isWithdrawal: corrects != nil && values["CORRECTACTION"]?.uppercased() == "DELETE")

        guard isForeign, let paidIn = values["CURSYM"], paidIn != account.currency else {
            return record
        }
        if let billed = inAccountCurrency(amount) {
            record.amount = billed.text
            record.originalAmount = amount
            record.originalCurrency = paidIn
        } else {
            record.currency = paidIn
        }
        return record
    }

    /// The day of the purchase if that is readable, or else the day of posting.
    private var date: String? {
        let dates = ["DTUSER", "DTPOSTED"].compactMap { values[$0] }.map(Self.withoutTime)
        return dates.first { $0.isDate } ?? dates.last
    }

    /// Nil if the account's currency or a usable rate is missing.
    private func inAccountCurrency(_ amount: String) -> Fraction? {
        guard account.currency != nil, let writtenRate = values["CURRATE"],
            let rate = DecimalNumber(Self.withDecimalPoint(writtenRate)),
            let paid = DecimalNumber(amount),
            let billed = Fraction(paid).multiplied(by: Fraction(rate)), billed != Fraction(0)
        else { return nil }
        return billed
    }

    static func withoutTime(_ stamp: String) -> String {
        let length = "YYYYMMDD".count
        let startsWithDay = stamp.utf8.prefix(length).allSatisfy(\.isDigit)
        return startsWithDay ? String(stamp.prefix(length)) : stamp
    }

    /// Either mark may come before the decimals, and if both occur it is the last.
    static func withDecimalPoint(_ number: String) -> String {
        guard let mark = number.lastIndex(where: ".,".contains) else { return number }
        let whole = number[..<mark].filter { !".,+".contains($0) }
        let decimals = number[mark...].dropFirst()
        return "\(whole).\(decimals)"
    }
}
