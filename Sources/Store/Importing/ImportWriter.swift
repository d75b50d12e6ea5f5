import Ledger
import Readers
import Support

/// Stores one import into one account, file by file.
struct ImportWriter {
    /// One download of a file.
    private struct Part {
        let download: Download
        /// Where its rows are in the statement.
        let positions: [Int]
        /// Nil if the store has nothing near its days, as is usual for the largest files.
        let matches: Matches?

        var newPositions: [Int] { matches?.open.map { positions[$0] } ?? positions }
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
        try downloads.refresh()
        let parts = try match(statement, from: file.shortName)
        let newPositions = parts.flatMap(\.newPositions).sorted()
        var added = statement.rows.keeping(newPositions)
        let ids = try store.inserter.insert(count: added.count, into: account.id) {
            added.withoutSource(at: $0)
        }
        var newIDs = [Int](repeating: 0, count: statement.rows.count)
        for (position, id) in zip(newPositions, ids) { newIDs[position] = id }

        var revisions: [ImportOutcome.Revision] = []
        for part in parts {
            revisions += try revise(part, from: statement)
            try keep(part, of: statement, newIDs: newIDs)
        }
        added = added.keeping(added.indices.filter { !added.figures[$0].isWithdrawal })
        try Withdrawals(in: store.connection).apply()
        return ImportOutcome.File(
            name: file.name, statement: statement, added: added, revisions: revisions)
    }

    /// Completes the import's record. The account remembers `options` for its next one.
    func finish(_ files: [ImportOutcome.File], remembering options: ImportOptions) throws {
        try store.history.finishImport(number, of: files, into: account, options: options)
    }

    private func match(_ statement: Statement, from file: String) throws -> [Part] {
        let isNewAccount = !downloads.all.contains { $0.importAccount == account.name }
        var accountCheck = WrongAccountCheck(into: account.name, isNew: isNewAccount)
        var parts: [Part] = []
        var takenIDs: Set<Int> = []
        for (download, positions) in Download.parts(of: statement, file: file, into: account.name) {
            let near = try downloads.near(download)
            guard !near.isEmpty else {
                parts.append(Part(download: download, positions: positions, matches: nil))
                continue
            }
            var matches = Matches(
                for: download.withRows(at: positions, of: statement), takenIDs: takenIDs)
            RowMatcher.match(&matches, among: near) { statement.rows[positions[$0]].source.cells }
            takenIDs = matches.takenIDs
            if !request.isForced { accountCheck.add(matches, near: near) }
            ReadingChange(in: matches, among: near).warn(to: log)
            parts.append(Part(download: download, positions: positions, matches: matches))
        }
        try accountCheck.check(file: file, rowCount: statement.rows.count)
        return parts
    }

    private func revise(_ part: Part, from statement: Statement) throws -> [ImportOutcome.Revision]
    {
        var revisions: [ImportOutcome.Revision] = []
        var revised: [Matches.Match] = []
        for (position, match) in zip(part.positions, part.matches?.found ?? []) {
            guard let match, !match.revisedFields.isEmpty else { continue }
            let row = statement.rows[position]
            try store.follow(row, inRow: match.known.id, fields: match.revisedFields)
            revised.append(match)
            guard match.revisedFields.contains(.amount) else { continue }
            revisions.append(
                ImportOutcome.Revision(
                    id: match.known.id, earlierAmount: match.known.amount, row: row))
        }
        if !revised.isEmpty { try stopShowing(revised) }
        return revisions
    }

    /// These rows no longer have their amounts from an earlier download.
    private func stopShowing(_ matches: [Matches.Match]) throws {
        // No index leads to a row's versions. Only a correction may not know which one is shown.
        let holders =
            matches.allSatisfy(\.known.isShown) ? matches.map(\.download) : downloads.all.map(\.id)
        try store.connection.run(
            """
            UPDATE bank_rows SET is_shown = 0
            WHERE download IN (SELECT value FROM json_each(?))
                AND expense IN (SELECT value FROM json_each(?))
            """,
            .text(JSON.integers(holders).text), .text(JSON.integers(matches.map(\.known.id)).text))
        downloads.forgetRows()
    }

    /// `newIDs` are by position in the statement.
    private func keep(_ part: Part, of statement: Statement, newIDs: [Int]) throws {
        let writer = DownloadWriter(on: store.connection)
        let id = try writer.write(part.download, inImport: number) { index in
            statement.rows[part.positions[index]]
        } place: { index in
            guard let match = part.matches?.found[index] else {
                return (id: newIDs[part.positions[index]], isShown: true)
            }
            return (id: match.known.id, isShown: !match.revisedFields.isEmpty)
        }
        guard let matches = part.matches else { return }
        for (index, other) in matches.possibleDoubles.sorted(by: <)
        where matches.found[index] == nil {
            try store.connection.run(
                "INSERT INTO possible_doubles VALUES (?, ?, ?)", .integer(id),
                .integer(newIDs[part.positions[index]]), .integer(other))
        }
    }
}
