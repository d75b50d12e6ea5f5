import Readers
import Support

/// Adds the rows of statements to the store, each once: finds the accounts, reads every file, stores
/// the rows that are new, and records each import with what its account has learnt.
package struct Importer {
    /// The files of one account, read.
    private struct Batch {
        let account: String
        let files: [StatementFile]
        let statements: [Statement]
        let learntOptions: ImportOptions
    }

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

    /// Makes one import for each account. Throws if any file cannot be read, after logging the
    /// faults of all of them, or if a file's account is in doubt. The store's transaction then
    /// keeps nothing.
    package func run(_ request: ImportRequest) throws -> [ImportOutcome] {
        let downloads = try StoredDownloads(in: store.connection)
        let contexts = try ReadingContexts(for: request, in: store, downloads: downloads)
        let accounts = try store.history.accountNames()
        let groups: [(account: String, files: [StatementFile])]
        if let typed = request.account {
            groups = [
                (Self.spelling(of: typed, among: accounts + contexts.rowAccounts), request.files)
            ]
        } else {
            groups = try AccountFinder(among: accounts, downloads: downloads, contexts: contexts)
                .groups(of: request.files, log: log)
        }

        let batches = try log.attemptAll(groups) { account, files in
            var reader = StatementBatchReader(
                context: try contexts.context(for: account), announce: announce)
            let statements = try log.failingOnErrors { log in try reader.read(files, log: log) }
            return Batch(
                account: account, files: files, statements: statements,
                learntOptions: reader.learntOptions)
        }
        try Self.checkAreUsed(
            request.options.mappedAccounts.keys.sorted(), in: batches.flatMap(\.statements))

        return try batches.map { batch in
            let writer = try ImportWriter(
                into: store, account: batch.account, for: request, downloads: downloads, log: log)
            let files = try zip(batch.files, batch.statements).map { file, statement in
                announce("storing \(file.name)")
                return try writer.add(statement, from: file)
            }
            try writer.finish(files, remembering: batch.learntOptions)
            return ImportOutcome(
                number: writer.number, account: batch.account,
                isNewAccount: !(accounts + contexts.rowAccounts).contains(batch.account),
                hasOtherAccounts: accounts.contains { $0 != batch.account }, files: files)
        }
    }

    private static func spelling(of typed: String, among accounts: [String]) -> String {
        accounts.first { $0 == typed } ?? accounts.first { $0.lowercased() == typed.lowercased() }
            ?? typed
    }

    /// A misspelt `--map` would otherwise leave an account's rows beside the ones that they repeat.
    private static func checkAreUsed(_ mappings: [String], in statements: [Statement]) throws {
        guard
            let unused = mappings.first(where: { source in
                !statements.contains { $0.usedMappings.contains(source) }
            })
        else { return }
        let named = Set(statements.flatMap(\.parts).compactMap(\.identifier)).sorted()
        throw Diagnostic(
            "--map: no file has an account \(unused.quoted)",
            hint: Spelling.hint(for: unused, among: named)
                ?? "the files name no accounts, so --account is enough")
    }
}
