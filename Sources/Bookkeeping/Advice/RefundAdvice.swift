import Ledger
import Support

/// Points out a source that has most likely written its income as negative amounts, which count as
/// refunds.
package struct RefundAdvice {
    private let books: Books
    private let log: DiagnosticLog

    package init(on books: Books, log: DiagnosticLog) {
        self.books = books
        self.log = log
    }

    package func report() {
        let spending = books.ledger.total(of: books.ledger.rows(of: .expense))
        guard spending < 0 else { return }
        let introduction =
            "if negative amounts are income, add a rule to expense-site.yml, such as:"
        let rules = SuggestedRules(
            introduction: [introduction], yaml: ["- {if: amount < 0, set: {kind: income}}"])
        log.warn("refunds come to more than all spending", hint: rules.hint)
    }
}
