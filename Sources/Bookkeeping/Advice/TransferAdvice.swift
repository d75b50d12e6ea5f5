import Ledger
import Support

/// Points out payments between two accounts, with the rule that stops them counting twice.
package enum TransferAdvice {
    private static let mostExamples = 5
    private static let mostTests = 40

    /// `storedNames` are the names before any rule changed them, which is what a new rule would see.
    package static func report(
        on ledger: Ledger, storedNames names: CodedColumn, to log: DiagnosticLog
    ) {
        let pairs = TransferPairs.find(in: ledger)
        guard !pairs.isEmpty else { return }
        let accounts = ledger.coded(.account)
        func side(_ row: Row) -> String { "\((names[row] ?? "").quoted) in \(accounts[row] ?? "")" }
        let examples = pairs.suffix(mostExamples).map { out, received in
            let amount = ledger.currency.text(ledger.amounts[out])
            return "\(ledger.days[out].iso) \(amount): \(side(out)) and \(side(received))"
        }
        let rule = rule(for: pairs.flatMap { [names[$0.out], names[$0.in]] })
        log.warn(
            "\(pairs.count.counted("payment")) from one account to another may be counted as spending",
            hint: (examples + ["if they are transfers, add this to expense-site.yml:"] + rule)
                .joined(separator: "\n"))
    }

    private static func rule(for names: [String?]) -> [String] {
        var tests: [String] = []
        for test in names.lazy.map(test) where tests.count < mostTests && !tests.contains(test) {
            tests.append(test)
        }
        let lines = tests.map { "        - \($0.singleQuotedYAML)" }
        return ["rules:", "  - if:", "      any:"] + lines + ["    set: {kind: transfer}"]
    }

    /// Reference numbers change from month to month, so the test goes by the words before them.
    private static func test(for name: String?) -> String {
        guard let name else { return "name == nil" }
        let stem = String(name.prefix { !$0.isNumber }).trimmed
        return stem.count >= 8 && stem != name
            ? "name BEGINSWITH \(stem.jsonQuoted)" : "name == \(name.jsonQuoted)"
    }
}
