import Ledger
import Readers

/// What an import's files are read with, for whichever account they go to.
struct ReadingContexts {
    /// The accounts that imported rows name.
    let rowAccounts: [String]
    private let request: ImportRequest
    private let history: ImportHistory
    private let currency: Currency

    init(for request: ImportRequest, in store: Store, downloads: StoredDownloads) throws {
        self.request = request
        history = store.history
        currency = try store.usualCurrency(siteCurrency: request.siteCurrency)
        rowAccounts = Set(downloads.all.map(\.account)).sorted()
    }

    func context(for account: String) throws -> Statement.Context {
        var context = Statement.Context(account: account, currency: currency, today: request.today)
        context.flags = request.options
        context.remembered = try history.options(ofAccount: account)
        context.storedAccounts = rowAccounts
        context.pdfAccess = request.pdfAccess
        return context
    }
}
