import Ledger
import Support

/// ISO 20022 statements (CAMT.053), and the reports and notifications that share their entries.
enum CAMT {
    static func cells(of file: SourceFile) throws -> StatementCells {
        var records = RecordList()
        var account: String?
        try XMLElementReader.read(file.bytes, wanted: ["Acct", "Ntry"]) { element in
            guard element.name == "Ntry" else {
                return account = element.text(at: "Id/IBAN", "Id/Othr/Id").map {
                    String($0.suffix(4))
                }
            }
            guard element.text(at: "Sts/Cd", "Sts") ?? "BOOK" == "BOOK" else {
                return records.leaveOut(line: element.line, "pending")
            }
            for record in try rows(of: element) {
                records.add(record.merging([.account: account]) { $1 }, line: element.line)
            }
        }
        return records.cells(
            format: "CAMT.053", settled: ReadingOptions(spending: .negative, decimal: .point))
    }

    /// A row for each part of a batch if their amounts add up to the entry's, or else one for the entry.
    private static func rows(of entry: Element) throws -> [[ColumnRole: String?]] {
        // The indicator gives the way that the money went, in a reversal too.
        guard let amount = entry["Amt"], let indicator = entry.text(at: "CdtDbtInd"),
            ["DBIT", "CRDT"].contains(indicator)
        else {
            throw Diagnostic(
                "the entry on line \(entry.line) has no amount, or does not say whether it is a debit"
            )
        }
        let currency = amount.attributes["Ccy"]
        func signed(_ amount: Element?, _ part: Element?) -> String? {
            amount.map {
                (part?.text(at: "CdtDbtInd") ?? indicator == "DBIT" ? "-" : "") + $0.text.trimmed
            }
        }
        func row(_ part: Element?, amount: String?) -> [ColumnRole: String?] {
            let paysOut =
                (amount?.hasPrefix("-") == true)
                != ["true", "1"].contains(entry.text(at: "RvslInd"))
            let party = "RltdPties/" + (paysOut ? "Cdtr" : "Dbtr")
            let remittance = part?["RmtInf"]?.all("Ustrd").map(\.text).joined(separator: " ") ?? ""
            let instructed = part?["AmtDtls/InstdAmt/Amt"]
            return [
                .date: entry.text(at: "BookgDt/Dt", "BookgDt/DtTm", "ValDt/Dt", "ValDt/DtTm").map {
                    String($0.prefix(10))
                }, .amount: amount,
                .currency: currency, .name: part?.text(at: party + "/Nm", party + "/Pty/Nm"),
                .notes: remittance.isEmpty
                    ? part?.text(at: "AddtlTxInf") ?? entry.text(at: "AddtlNtryInf") : remittance,
                .originalAmount: instructed?.text.trimmed,
                .originalCurrency: instructed?.attributes["Ccy"],
            ]
        }

        let parts = entry.all("NtryDtls").flatMap { $0.all("TxDtls") }
        let amounts = parts.map { part in
            signed(
                ["Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/InstdAmt/Amt"].lazy.compactMap { part[$0] }
                    .first {
                        $0.attributes["Ccy"] == currency
                    }, part)
        }
        func number(_ text: String?) -> Fraction? {
            text.flatMap { DecimalNumber($0) }.map(Fraction.init)
        }
        let whole = signed(amount, nil)
        let sum = Fraction.sum(of: amounts.map(number))
        if parts.count > 1, sum != nil, sum == number(whole) { return zip(parts, amounts).map(row) }
        return [row(parts.count == 1 ? parts[0] : nil, amount: whole)]
    }
}
