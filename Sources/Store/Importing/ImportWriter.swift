import Ledger
import Readers
import Support

/// Stores one import into one account: file by file the rows that are new, and then its record.
struct ImportWriter {
    private struct AddedRows {
        var keys: [StatementKey] = []
        var ids = 0..<0
    }

    private let store: Store
    private let log: DiagnosticLog
    private let account: ImportHistory.Account
    private let otherAccountsRows: [Int: KnownRows]
    private var ownRows: KnownRows
    /// What the last file added. To spare the work, it joins `ownRows` only if a file follows.
    private var lastAdded = AddedRows()
    private var contents = ImportHistory.Contents()

    /// Makes the account if it is new.
    init(into store: Store, account name: String, log: DiagnosticLog) throws {
        self.store = store
        self.log = log
        account = try store.history.openAccount(named: name)
        var rowsByAccount = try KnownRows.byAccount(in: store.connection)
        ownRows = rowsByAccount.removeValue(forKey: account.id) ?? KnownRows()
        otherAccountsRows = rowsByAccount
    }

    /// Adds the rows of one file that are not there yet, and returns those.
    /// Throws if they seem to be another account's, unless `isForced`.
    mutating func add(_ rows: [StoredRow], from file: String, isForced: Bool) throws -> [StoredRow]
    {
        for (key, id) in zip(lastAdded.keys, lastAdded.ids) {
            ownRows.add(id, key: key)
        }
        let keys = rows.map(StatementKey.init(of:))
        if !isForced { try checkIsNoOtherAccounts(keys, file: file) }

        var newPositions: [Int] = []
        var matchedIDs: [Currency: [Int]] = [:]
        for (position, match) in ownRows.matches(for: keys).enumerated() {
            if let id = match {
                matchedIDs[rows[position].currency, default: []].append(id)
            } else {
                newPositions.append(position)
            }
        }
        for (currency, ids) in matchedIDs.sorted(by: { $0.key.code < $1.key.code }) {
            contents.heldIDs += ids
            try warnIfStored(ids, inAnotherCurrencyThan: currency, file: file)
        }

        // A file that is all new, as the largest are, is not copied.
        let newRows = newPositions.count == rows.count ? rows : newPositions.map { rows[$0] }
        try insert(newRows, keys: newPositions.map { keys[$0] })
        contents.files.append(file)
        return newRows
    }

    /// Records the import and the account's options, and returns the import's number.
    func finish(on day: Day, remembering options: ImportOptions) throws -> Int {
        try store.history.record(contents, into: account, on: day, options: options)
    }

    private mutating func insert(_ rows: [StoredRow], keys: [StatementKey]) throws {
        let origin = RowInserter.Origin(accountID: account.id, keys: keys)
        let ids = try store.inserter.insert(rows, from: origin)
        lastAdded = AddedRows(keys: keys, ids: ids)
        contents.heldIDs += ids
        contents.addedCount += rows.count
    }

    private func checkIsNoOtherAccounts(_ keys: [StatementKey], file: String) throws {
        for (id, otherRows) in otherAccountsRows.sorted(by: { $0.key < $1.key }) {
            let otherName = try store.history.name(ofAccount: id) ?? ""
            let namesAreAlike = Spelling.nearest(to: account.name, among: [otherName]) != nil
            let overlap = AccountOverlap(
                sharedCount: keys.count { otherRows.contains($0) && !ownRows.contains($0) },
                fileRowCount: keys.count,
                nameLooksMistyped: namesAreAlike && ownRows.isEmpty)
            guard overlap.suggestsWrongAccount else { continue }
            throw Diagnostic(
                """
                \(file): \(overlap.sharedCount.withSeparators) of its \(keys.count.counted("row")) \
                are in the account \(otherName.quoted) already
                """,
                hint: """
                    did you mean --account \(otherName.quoted)? \
                    If they are truly different rows, add --force
                    """)
        }
    }

    /// A key leaves the currency out, so a file that is read again in another one adds nothing.
    private func warnIfStored(
        _ ids: [Int], inAnotherCurrencyThan currency: Currency, file: String
    ) throws {
        let statement = try PreparedStatement(
            "SELECT id, currency FROM expenses WHERE statement_account = ? AND currency <> ?",
            on: store.connection)
        try statement.bind([.integer(account.id), .text(currency.code)])
        // Most accounts have one currency, and never need the set.
        lazy var matchedIDs = Set(ids)
        while try statement.step() {
            let id = statement.integer(0)
            guard matchedIDs.contains(id), let storedCurrency = statement.text(1) else { continue }
            log.warn(
                """
                \(file) is read in \(currency.code), \
                but rows that were there already stay in \(storedCurrency)
                """,
                hint: """
                    undo this import and, if \(storedCurrency) is wrong, the earlier one too; \
                    then import again with --currency
                    """)
            return
        }
    }
}
