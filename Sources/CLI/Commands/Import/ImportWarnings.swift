import Ledger
import Readers
import Store
import Support

/// What the owner should look into after an import. Unlike its report, these show with `--quiet`.
struct ImportWarnings {
    let log: DiagnosticLog

    func report(on outcomes: [ImportOutcome], audit: StoreAudit) throws {
        for file in outcomes.flatMap(\.files) {
            for part in file.statement.parts { warnOfMismatch(in: part, of: file) }
        }
        let accounts = Set(outcomes.flatMap(\.rowAccounts))
        for gap in try audit.gaps(inAccounts: accounts.contains) { gap.warn(to: log) }
        let numbers = outcomes.map(\.number)
        PossibleDouble.warn(
            of: try audit.possibleDoubles().filter { numbers.contains($0.importNumber) }, to: log)
    }

    private func warnOfMismatch(in part: StatementPart, of file: ImportOutcome.File) {
        guard case .differs = part.proof, let verdict = part.verdict else { return }
        let account = file.statement.parts.count > 1 ? ", \(part.account.quoted)" : ""
        log.warn(
            "\(file.name)\(account): \(verdict)",
            hint: "if you did not edit or filter the file, a row there is missing or misread")
    }
}

extension StatementPart {
    /// How the rows compare with the bank's own figures, as the end of a sentence about them.
    var verdict: String? {
        switch proof {
        case .matchesBalances: "matches the bank's balances"
        case .matchesTotals: "matches the bank's totals"
        case .differs(let difference, let line):
            "differs from the bank's figures by \(currency.text(abs(difference))) \(currency.code), from line \(line)"
        case .unchecked: nil
        }
    }
}
