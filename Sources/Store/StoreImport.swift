import Ledger
import Readers
import Support

/// One import into one account. A row is there already if the account has had as many rows with the same day, amount
/// and text, as the bank wrote them, whatever has become of those since.
package struct StoreImport {
    private let store: Store
    private let log: DiagnosticLog
    private let account: (id: Int, name: String)
    /// The ids of the rows that each account has had, by their keys.
    private var known: [Int: [StatementKey: [Int]]] = [:]
    /// What the last file added. It joins `known` only if another file follows.
    private var latest: (keys: [StatementKey], ids: Range<Int>) = ([], 0..<0)
    private var held: [Int] = []
    private var files: [String] = []
    private var addedCount = 0

    package init(into store: Store, account name: String, log: DiagnosticLog) throws {
        self.log = log
        try store.connection.run(
            "INSERT OR IGNORE INTO accounts (name, options) VALUES (?, '{}')", .text(name))
        let id = try store.connection.integer("SELECT id FROM accounts WHERE name = ?", .text(name))
        self.store = store
        account = (id, name)
        let statement = try PreparedStatement(
            """
            SELECT statement_account, statement_key, id FROM expenses WHERE statement_key NOTNULL
            UNION ALL SELECT statement_account, statement_key, id FROM deleted_rows
            """, on: store.connection)
        while try statement.step() {
            known[statement.integer(0), default: [:]][statement.integer(1), default: []].append(
                statement.integer(2))
        }
        // Each export must find the same one of several equal rows, wherever those are kept now.
        known = known.mapValues { $0.mapValues { $0.count > 1 ? $0.sorted() : $0 } }
    }

    /// Adds the rows of one file that are not there yet, and returns those.
    /// Throws if another account has these rows, unless `isForced`.
    package mutating func add(_ rows: [StoredRow], from file: String, isForced: Bool) throws
        -> [StoredRow]
    {
        for (key, id) in zip(latest.keys, latest.ids) {
            known[account.id, default: [:]][key, default: []].append(id)
        }
        let keys = rows.map(Self.key)
        if !isForced { try checkOtherAccounts(keys, file: file) }
        let own = known[account.id] ?? [:]
        var found: [Currency: [Int]] = [:]
        var repeats: [StatementKey: Int] = [:]
        let fresh = rows.indices.filter { index in
            guard let id = own[keys[index]]?.dropFirst(repeats[keys[index], default: 0]).first
            else { return true }
            repeats[keys[index], default: 0] += 1
            found[rows[index].currency, default: []].append(id)
            return false
        }
        for (currency, ids) in found {
            held += ids
            try warnIfStoredInAnother(currency, ids: ids, file: file)
        }
        let added = fresh.count == rows.count ? rows : fresh.map { rows[$0] }
        let ids = try store.insert(added) { [account] in (account.id, keys[fresh[$0]]) }
        latest = (fresh.map { keys[$0] }, ids)
        held += ids
        files.append(file)
        addedCount += added.count
        return added
    }

    /// Records the import and the account's options, and returns the import's number.
    package func finish(on day: Day, options: [String: String]) throws -> Int {
        let connection = store.connection
        let remembered = SQLValue.text(Store.json(options.sorted(by: <)))
        try connection.run(
            "UPDATE accounts SET options = ? WHERE id = ?", remembered,
            .integer(account.id))
        try connection.run(
            "INSERT INTO imports VALUES (NULL, ?, ?, ?, ?, ?, ?)", .text(day.iso),
            .text(account.name),
            .text(files.joined(separator: ", ")),
            .integer(held.count), .integer(addedCount), remembered)
        let id = connection.lastInsertedID
        var runs: [ClosedRange<Int>] = []
        for row in held.sorted() {
            if let last = runs.last, row <= last.upperBound + 1 {
                runs[runs.count - 1] = last.lowerBound...row
            } else {
                runs.append(row...row)
            }
        }
        for run in runs {
            try connection.run(
                "INSERT INTO import_rows VALUES (?, ?, ?)", .integer(id), .integer(run.lowerBound),
                .integer(run.upperBound))
        }
        return id
    }

    /// A row's key leaves its currency out, so a file read in another one would seem to be there already.
    private func warnIfStoredInAnother(_ currency: Currency, ids: [Int], file: String) throws {
        let others = try store.connection.rows(
            "SELECT id, currency FROM expenses WHERE statement_account = ? AND currency <> ?",
            .integer(account.id),
            .text(currency.code))
        let ids = others.isEmpty ? [] : Set(ids)
        guard let stored = others.first(where: { ids.contains(Int($0[0] ?? "") ?? 0) })?[1] else {
            return
        }
        log.warn(
            "\(file) is read in \(currency.code), but rows that were there already stay in \(stored)",
            hint:
                "undo this import and, if \(stored) is wrong, the earlier one too; then import again with --currency"
        )
    }

    private func checkOtherAccounts(_ keys: [StatementKey], file: String) throws {
        let fresh = keys.filter { known[account.id]?[$0] == nil }
        for (id, other) in known.sorted(by: { $0.key < $1.key }) where id != account.id {
            let shared = fresh.count { other[$0] != nil }
            let name =
                try store.connection.values("SELECT name FROM accounts WHERE id = ?", .integer(id))
                .first ?? ""
            let isSlip =
                Spelling.nearest(to: account.name, among: [name]) != nil && known[account.id] == nil
            // Two accounts may well have one equal row, such as a monthly fee.
            guard shared >= (isSlip ? 1 : 2), shared * 2 >= keys.count,
                shared == keys.count || shared > 2 || isSlip
            else { continue }
            throw Diagnostic(
                "\(file): \(shared.withSeparators) of its \(keys.count.counted("row")) are in the account \(name.quoted) already",
                hint:
                    "did you mean --account \(name.quoted)? If they are truly different rows, add --force"
            )
        }
    }

    /// Part of the store's format: changing it would bring every imported row in again.
    private static func key(of row: StoredRow) -> StatementKey {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(96)
        let amount = DecimalNumber(units: row.amount, scale: row.currency.decimals).shortest
        for number in [Int(row.day.number), amount.units, amount.scale] {
            withUnsafeBytes(of: number.littleEndian) { bytes += $0 }
        }
        bytes += (row.name ?? "").utf8
        bytes.append(0)
        bytes += (row.notes ?? "").utf8
        return Int(truncatingIfNeeded: bytes.stableHash)
    }
}

typealias StatementKey = Int
