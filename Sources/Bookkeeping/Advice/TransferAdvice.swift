import Ledger
import Support

/// Points out payments between two accounts that count as spending, with a rule that marks those
/// rows and no others.
package struct TransferAdvice {
    private static let mostExamples = 5
    /// A shorter start of a name could as well be that of a shop.
    private static let shortestStem = 8
    /// Each test of a name is tried on every name.
    private static let mostNameTests = 40

    private let books: Books
    private let log: DiagnosticLog

    package init(on books: Books, log: DiagnosticLog) {
        self.books = books
        self.log = log
    }

    /// What `infer` has left over is mostly chance, so only `check` brings it up.
    package func report(isChecking: Bool) {
        let found = books.unmarkedTransfers
        let isInferring = books.inference?.covers(.transfers) ?? false
        guard !found.isEmpty, isChecking || !isInferring else { return }

        let pairs = found.map(\.pair)
        var introduction = pairs.suffix(Self.mostExamples).map(example)
        let inferable = found.count { $0.evidence != nil }
        if inferable > 0, books.inference == nil {
            introduction.append(
                "'infer: true' in expense-site.yml would mark \(inferable) of them, and later ones")
        }
        introduction.append("if they are transfers, add this to expense-site.yml:")
        let rules = SuggestedRules(introduction: introduction, yaml: rule(marking: pairs))
        let payments = pairs.count.counted("payment")
        log.report(
            Diagnostic(
                "\(payments) from one account to another may be counted as spending",
                hint: rules.hint, severity: isInferring ? .advice : .warning))
    }

    private func example(of pair: TransferPair) -> String {
        let ledger = books.ledger
        let accounts = ledger.coded(.account)
        func side(_ row: Row) -> String {
            let name = books.storedNames[row] ?? ""
            return "\(name.quoted) in \(accounts[row] ?? "")"
        }
        let day = ledger.days[pair.sent].iso
        let amount = ledger.currency.text(ledger.amounts[pair.sent])
        return "\(day) \(amount): \(side(pair.sent)) and \(side(pair.received))"
    }

    /// A name stands for its rows only if all the rows that have it are meant, or are transfers
    /// already. The others go by id.
    private func rule(marking pairs: [TransferPair]) -> [String] {
        let names = books.storedNames
        let rows = pairs.flatMap { [$0.sent, $0.received] }
        let meant = Set(rows + books.ledger.rows(of: .transfer))
        var isShared = [Bool](repeating: false, count: names.strings.count)
        for row in books.draft.rows where !meant.contains(row) { isShared[names.codes[row]] = true }

        var tests: [String] = []
        var stems: [String: Bool] = [:]
        var ids: [String] = []
        func isFree(_ stem: String) -> Bool {
            if let known = stems[stem] { return known }
            guard stems.count < Self.mostNameTests else { return false }
            let pattern = Array(stem.utf8)
            let isFree = !names.strings.textCodes.contains {
                isShared[$0] && names.strings.string($0, beginsWith: pattern)
            }
            stems[stem] = isFree
            return isFree
        }
        for row in rows {
            var test: String?
            if let name = names[row], !name.isEmpty, !isShared[names.codes[row]] {
                // Reference numbers change from month to month, so the words before them are better.
                let stem = String(name.prefix { !$0.isNumber }).trimmed
                let hasStem = stem != name && stem.count >= Self.shortestStem && isFree(stem)
                test = hasStem ? "name BEGINSWITH \(stem.jsonQuoted)" : "name == \(name.jsonQuoted)"
            }
            if let test, tests.contains(test) { continue }
            if let test, tests.count < Self.mostNameTests {
                tests.append(test)
            } else {
                ids.append(books.idLiteral(of: row))
            }
        }
        if !ids.isEmpty { tests.append("id IN {\(ids.joined(separator: ", "))}") }
        let alternatives = tests.map { "      - \($0.singleQuotedYAML)" }
        return ["- if:", "    any:"] + alternatives + ["  set: {kind: transfer}"]
    }
}

extension Books {
    /// As a predicate writes it.
    fileprivate func idLiteral(of row: Row) -> String {
        let id = ledger[.id][row].stored ?? ""
        return ledger[.id].type == .number ? id : id.jsonQuoted
    }
}
