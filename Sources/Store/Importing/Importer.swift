import Readers
import Support

/// Adds the rows of statements to the store, each once: finds the account, reads every file, stores
/// the rows that are new, and records the import with what the account has learnt.
package struct Importer {
    private let store: Store
    private let log: DiagnosticLog
    private let announce: (_ stage: String) -> Void

    /// `announce` is told as each stage begins, in words such as "reading march.csv".
    package init(
        into store: Store, log: DiagnosticLog, announce: @escaping (_ stage: String) -> Void
    ) {
        self.store = store
        self.log = log
        self.announce = announce
    }

    /// Throws if any file cannot be read, after logging the faults of all of them, or if a file
    /// seems to belong to another account. The store's transaction then keeps nothing.
    package func run(_ request: ImportRequest) throws -> ImportOutcome {
        let accounts = try store.history.accountNames()
        let existing = Self.account(named: request.account, among: accounts)
        let account = existing ?? request.account

        let context = try readingContext(for: request, account: account)
        var reader = StatementBatchReader(context: context, announce: announce)
        let statements = try log.failingOnErrors { log in try reader.read(request.files, log: log) }

        var writer = try ImportWriter(into: store, account: account, log: log)
        var files: [ImportOutcome.File] = []
        for (file, statement) in zip(request.files, statements) {
            announce("storing \(file.name)")
            let added = try writer.add(
                statement.rows, from: file.shortName, isForced: request.isForced)
            if !added.isEmpty, statement.options.contradicts(context.remembered) {
                try warnIfReadBefore(file.shortName, rowCount: statement.rows.count, into: account)
            }
            files.append(ImportOutcome.File(name: file.name, statement: statement, added: added))
        }

        return ImportOutcome(
            number: try writer.finish(on: request.today, remembering: reader.learntOptions),
            account: account,
            isNewAccount: existing == nil,
            hasOtherAccounts: accounts.contains { $0 != account },
            files: files)
    }

    private static func account(named typed: String, among accounts: [String]) -> String? {
        if let exact = accounts.first(where: { $0 == typed }) { return exact }
        return accounts.first { $0.lowercased() == typed.lowercased() }
    }

    private func readingContext(
        for request: ImportRequest, account: String
    ) throws -> Statement.Context {
        let currency = try store.usualCurrency(siteCurrency: request.siteCurrency)
        var context = Statement.Context(account: account, currency: currency, today: request.today)
        context.flags = request.options
        context.remembered = try store.history.options(ofAccount: account)
        return context
    }

    /// Read another way, a file's rows have other keys and so count as new. An earlier import of as
    /// many rows from a file of the same name was probably of this very file.
    private func warnIfReadBefore(_ file: String, rowCount: Int, into account: String) throws {
        let earlier = try store.history.imports().last { record in
            record.account == account && record.files == file && record.rowsRead == rowCount
        }
        guard let earlier else { return }
        log.warn(
            """
            import \(earlier.number) read a file like \(file) in another way, \
            so its rows may be there twice
            """,
            hint: "if that reading was wrong: expense-site import --undo \(earlier.number)")
    }
}
