import Ledger
import Support

/// Points out payments between two accounts, with the rule that stops them counting twice.
package struct TransferAdvice {
    private static let mostExamples = 5
    private static let mostTests = 40
    /// A shorter start of a name could as well be that of a shop.
    private static let shortestStem = 8

    private let books: Books
    private let log: DiagnosticLog

    package init(on books: Books, log: DiagnosticLog) {
        self.books = books
        self.log = log
    }

    package func report() {
        let pairs = TransferPair.all(in: books.ledger)
        guard !pairs.isEmpty else { return }
        let examples = pairs.suffix(Self.mostExamples).map(example)
        let rules = SuggestedRules(
            introduction: examples + ["if they are transfers, add this to expense-site.yml:"],
            yaml: rule(marking: pairs))
        let payments = pairs.count.counted("payment")
        log.warn(
            "\(payments) from one account to another may be counted as spending", hint: rules.hint)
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

    private func rule(marking pairs: [TransferPair]) -> [String] {
        var tests: [String] = []
        for row in pairs.flatMap({ [$0.sent, $0.received] }) where tests.count < Self.mostTests {
            let test = Self.test(for: books.storedNames[row])
            if !tests.contains(test) { tests.append(test) }
        }
        let alternatives = tests.map { "      - \($0.singleQuotedYAML)" }
        return ["- if:", "    any:"] + alternatives + ["  set: {kind: transfer}"]
    }

    /// Reference numbers change from month to month, so the test goes by the words before them.
    private static func test(for name: String?) -> String {
        guard let name else { return "name == nil" }
        let stem = String(name.prefix { !$0.isNumber }).trimmed
        guard stem != name, stem.count >= shortestStem else { return "name == \(name.jsonQuoted)" }
        return "name BEGINSWITH \(stem.jsonQuoted)"
    }
}
