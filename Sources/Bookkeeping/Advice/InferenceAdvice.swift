import Ledger
import Support

/// Tells a site whose settings do not speak of `infer` what it would do, once that is something.
package struct InferenceAdvice {
    private static let leastRows = 3
    /// The advice must not cost what the inference would.
    private static let mostRowsTried = 500

    private let books: Books
    private let log: DiagnosticLog

    package init(on books: Books, log: DiagnosticLog) {
        self.books = books
        self.log = log
    }

    package func report() {
        guard books.inference == nil else { return }
        let blank = books.uncategorizedRows
        guard blank.count >= Self.leastRows else { return }

        let categories = books.ledger.coded(.category)
        let merchants = books.merchants
        var hasExample = [Bool](repeating: false, count: merchants.strings.count)
        for row in books.draft.rows where !categories.strings.isBlank(categories.codes[row]) {
            hasExample[merchants.codes[row]] = merchants.codes[row] != 0
        }
        var trades = Trades(of: books.draft, knowledge: books.knowledge)
        var known = 0
        for row in blank.suffix(Self.mostRowsTried) where known < Self.leastRows {
            if hasExample[merchants.codes[row]] || trades.any(row) != nil { known += 1 }
        }
        guard known == Self.leastRows else { return }
        log.advise(
            "\(blank.count.counted("expense")) have no category, and some could be inferred",
            hint: "add 'infer: true' to expense-site.yml, or 'infer: false' to hear no more of it")
    }
}
