import Ledger
import Readers
import Support

/// Stores one import into one account, file by file.
struct ImportWriter {
    /// One download of a file.
    private struct Part {
        let matches: Matches
        /// Where its rows are in the statement.
        let positions: [Int]
    }

    let number: Int
    private let store: Store
    private let account: ImportHistory.Account
    private let request: ImportRequest
    private let downloads: StoredDownloads
    private let log: DiagnosticLog

    /// Makes the account if it is new.
    init(
        into store: Store, account name: String, for request: ImportRequest,
        downloads: StoredDownloads, log: DiagnosticLog
    ) throws {
        self.store = store
        self.request = request
        self.downloads = downloads
        self.log = log
        account = try store.history.openAccount(named: name)
        number = try store.history.beginImport(into: account, on: request.today)
    }

    /// Adds the rows that are not there yet. Throws if they seem to be another account's, unless
    /// the import is forced.
    func add(_ statement: Statement, from file: StatementFile) throws -> ImportOutcome.File {
        let parts = try match(statement, from: file.shortName)
        var outcome = ImportOutcome.File(name: file.name, statement: statement)
        let newPositions = parts.flatMap { part in part.matches.open.map { part.positions[$0] } }
            .sorted()
        // A file that is all new, as the largest are, is not copied.
        let isAllNew = newPositions.count == statement.rows.count
        outcome.added = isAllNew ? statement.rows : newPositions.map { statement.rows[$0] }

        var keys = [StatementKey](repeating: StatementKey(stored: 0), count: statement.rows.count)
        for part in parts {
            for (position, row) in zip(part.positions, part.matches.download.rows) {
                keys[position] = row.key
            }
        }
        let origin = RowInserter.Origin(accountID: account.id, keys: newPositions.map { keys[$0] })
        var newIDs = [Int](repeating: 0, count: statement.rows.count)
        for (position, id) in zip(
            newPositions, try store.inserter.insert(outcome.added, from: origin))
        { newIDs[position] = id }

        for part in parts {
            outcome.revisions += try revise(part, from: statement)
            try keep(part, of: statement, newIDs: newIDs)
        }
        if outcome.added.contains(where: \.source.isWithdrawal) {
            outcome.added.removeAll(where: \.source.isWithdrawal)
        }
        try Withdrawals(in: store.connection).apply()
        try downloads.refresh()
        return outcome
    }

    /// Completes the import's record. The account remembers `options` for its next one.
    func finish(_ files: [ImportOutcome.File], remembering options: ImportOptions) throws {
        try store.history.finishImport(number, of: files, into: account, options: options)
    }

    private func match(_ statement: Statement, from file: String) throws -> [Part] {
        let isNewAccount = !downloads.all.contains { $0.importAccount == account.name }
        var accountCheck = WrongAccountCheck(into: account.name, isNew: isNewAccount)
        var parts: [Part] = []
        for (download, positions) in Download.parts(of: statement, file: file, into: account.name) {
            let near = try downloads.near(download)
            var matches = Matches(for: download, takenIDs: parts.last?.matches.takenIDs ?? [])
            RowMatcher.match(&matches, among: near) { statement.rows[positions[$0]].source.cells }
            if !request.isForced { accountCheck.add(matches, near: near) }
            ReadingChange(in: matches, among: near).warn(to: log)
            parts.append(Part(matches: matches, positions: positions))
        }
        try accountCheck.check(file: file, rowCount: statement.rows.count)
        return parts
    }

    private func revise(_ part: Part, from statement: Statement) throws -> [ImportOutcome.Revision]
    {
        var revisions: [ImportOutcome.Revision] = []
        var ids: [Int] = []
        for (position, match) in zip(part.positions, part.matches.found) {
            guard let match, !match.revisedFields.isEmpty else { continue }
            let row = statement.rows[position]
            try store.follow(row, inRow: match.known.id, fields: match.revisedFields)
            ids.append(match.known.id)
            guard match.revisedFields.contains(.amount) else { continue }
            revisions.append(
                ImportOutcome.Revision(
                    id: match.known.id, earlierAmount: match.known.amount, row: row))
        }
        guard !ids.isEmpty else { return [] }
        downloads.forgetRows()
        try store.connection.run(
            "UPDATE bank_rows SET is_shown = 0 WHERE expense IN (SELECT value FROM json_each(?))",
            .text(JSON.integers(ids).text))
        return revisions
    }

    /// `newIDs` are by position in the statement.
    private func keep(_ part: Part, of statement: Statement, newIDs: [Int]) throws {
        var download = part.matches.download
        for (index, match) in part.matches.found.enumerated() {
            download.rows[index].id = match?.known.id ?? newIDs[part.positions[index]]
            download.rows[index].isShown = match?.revisedFields.isEmpty != true
        }
        let id = try DownloadWriter(on: store.connection).write(download, inImport: number) {
            statement.rows[part.positions[$0]]
        }
        for (index, other) in part.matches.possibleDoubles.sorted(by: <)
        where part.matches.found[index] == nil {
            try store.connection.run(
                "INSERT INTO possible_doubles VALUES (?, ?, ?)", .integer(id),
                .integer(download.rows[index].id), .integer(other))
        }
    }
}
