import Diagnostics
import Ledger
import Reports

extension SiteRows {
    /// Warns of payments between imported accounts, with the rule that stops them counting twice.
    package func warnOfTransfers(to log: DiagnosticLog) {
        let pairs = isOwnStore ? TransferPairs.find(in: ledger) : []
        guard !pairs.isEmpty else { return }
        let (names, accounts) = (storedNames, ledger.coded(.account))
        let examples = pairs.suffix(5).map { out, received in
            "\(ledger.days[Int(out)].iso) \(ledger.currency.text(ledger.amounts[Int(out)])): \((names[out] ?? "").quoted) in \(accounts[out] ?? "")"
                + " and \((names[received] ?? "").quoted) in \(accounts[received] ?? "")"
        }
        // Reference numbers change from month to month, so the rule goes by the words before them.
        var tests: [String] = []
        for row in pairs.flatMap({ [$0.out, $0.in] }) {
            let name = names[row] ?? ""
            let stem = String(name.prefix { !$0.isNumber }).trimmed
            let test =
                stem.count >= 8 && stem != name
                ? "name BEGINSWITH \(stem.jsonQuoted)" : "name == \(names[row]?.jsonQuoted ?? "nil")"
            if tests.count < 40, !tests.contains(test) { tests.append(test) }
        }
        let rule =
            ["rules:", "  - if:", "      any:"] + tests.map { "        - '\($0.replacing("'", with: "''"))'" } + [
                "    set: {kind: transfer}"
            ]
        log.warn(
            "\(pairs.count.counted("payment")) from one account to another may be counted as spending",
            hint: (examples + ["if they are transfers, add this to expense-site.yml:"] + rule).joined(separator: "\n"))
    }
}
