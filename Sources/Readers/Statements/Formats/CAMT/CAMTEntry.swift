import Ledger
import Support

/// An `Ntry`: one booking on the account, which may be a batch of several payments.
struct CAMTEntry {
    /// Without its payments, which each of their records would otherwise look through again.
    private var entry: Element
    private let payments: [Element]
    private let date: String?
    private let account: String?
    private let amount: Element
    /// The way that the money went, in a reversal too.
    private let isDebit: Bool

    static func isBooked(_ entry: Element) -> Bool {
        let status = entry.text(at: "Sts/Cd", "Sts")
        return status == nil || status == "BOOK"
    }

    /// Throws if the entry has no amount or no direction. One without any date gets `statementDay`.
    init(_ entry: Element, account: String?, statementDay: String?) throws {
        guard let amount = entry["Amt"], let indicator = entry.text(at: "CdtDbtInd"),
            ["DBIT", "CRDT"].contains(indicator)
        else {
            throw Diagnostic(
                """
                the entry on line \(entry.line) has no amount, or does not say whether it is a debit
                """)
        }
        self.entry = entry
        self.entry.children.removeAll { $0.name == "NtryDtls" }
        payments = entry.all("NtryDtls").flatMap { $0.all("TxDtls") }
        self.account = account
        date = Self.date(of: entry) ?? statementDay
        self.amount = amount
        isDebit = indicator == "DBIT"
    }

    /// A record for each payment of a batch if they add up to the entry, or else one for the entry.
    var records: [Record] {
        let total = Self.signed(amount, isDebit: isDebit)
        guard payments.count > 1 else { return [record(of: payments.first, amount: total)] }

        let amounts = payments.map(signedAmount)
        guard let sum = Fraction.sum(of: amounts.map(Self.number)), sum == Self.number(total) else {
            return [record(of: nil, amount: total)]
        }
        return zip(payments, amounts).map(record)
    }

    private var currency: String? { amount.attributes["Ccy"] }

    private static func date(of entry: Element) -> String? {
        let written = entry.text(
            at: "BookgDt/Dt", "BookgDt/DtTm", "ValDt/Dt", "ValDt/DtTm",
            "NtryDtls/TxDtls/RltdDts/AccptncDtTm")
        return written.map(withoutTime)
    }

    static func withoutTime(_ stamp: String) -> String { String(stamp.prefix("YYYY-MM-DD".count)) }

    /// Nil if the payment gives no amount in the entry's currency.
    private func signedAmount(of payment: Element) -> String? {
        let amounts = ["Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/InstdAmt/Amt"].compactMap {
            payment[$0]
        }
        guard let billed = amounts.first(where: { $0.attributes["Ccy"] == currency }) else {
            return nil
        }
        let isOwnDebit = payment.text(at: "CdtDbtInd").map { $0 == "DBIT" }
        return Self.signed(billed, isDebit: isOwnDebit ?? isDebit)
    }

    private func record(of payment: Element?, amount: String?) -> Record {
        let instructed = payment?["AmtDtls/InstdAmt/Amt"]
        let isMoneyOut = amount?.hasPrefix("-") == true
        let written =
            [WrittenCell(label: "account", text: account ?? "")]
            + (entry.children + (payment?.children ?? [])).flatMap { Self.cells(in: $0) }
        return Record(
            date: date, amount: amount,
            name: payment.flatMap { otherParty(to: $0, isMoneyOut: isMoneyOut) },
            notes: notes(on: payment), account: account, currency: currency,
            originalAmount: instructed?.text.trimmed,
            originalCurrency: instructed?.attributes["Ccy"], source: RowSource(cells: written.json))
    }

    /// Each text below an element, by its path.
    private static func cells(in element: Element, under path: String = "") -> [WrittenCell] {
        let label = path + element.name
        return [WrittenCell(label: label, text: element.text.trimmed)]
            + element.children.flatMap { cells(in: $0, under: label + "/") }
    }

    /// A reversal names the parties as the payment that it undoes did. The ultimate party is the
    /// shop, where the other is only the bank that collects for it.
    private func otherParty(to payment: Element, isMoneyOut: Bool) -> String? {
        let isReversal = ["true", "1"].contains(entry.text(at: "RvslInd"))
        let wasPaidOut = isReversal ? !isMoneyOut : isMoneyOut
        let party = wasPaidOut ? "Cdtr" : "Dbtr"
        let names = ["Ultmt" + party, party].compactMap {
            payment.text(at: "RltdPties/\($0)/Nm", "RltdPties/\($0)/Pty/Nm")
        }
        return names.first
    }

    private func notes(on payment: Element?) -> String? {
        let lines = payment?["RmtInf"]?.all("Ustrd") ?? []
        let remittance = lines.map(\.text).joined(separator: " ")
        guard remittance.isEmpty else { return remittance }
        return payment?.text(at: "AddtlTxInf") ?? entry.text(at: "AddtlNtryInf")
            ?? payment?.text(at: "RmtInf/Strd/AddtlRmtInf", "RmtInf/Strd/CdtrRefInf/Ref")
    }

    private static func signed(_ amount: Element, isDebit: Bool) -> String {
        (isDebit ? "-" : "") + amount.text.trimmed
    }

    private static func number(_ text: String?) -> Fraction? {
        text.flatMap { DecimalNumber($0) }.map(Fraction.init)
    }
}
