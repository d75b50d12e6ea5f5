import Readers

/// The imported rows that one account has had, deleted ones included, by their keys.
///
/// A statement's row is there already if the account has had as many rows with its key, whatever
/// has become of those since. So two equal fares on one day stay two, and neither comes in again.
struct KnownRows {
    /// Each list is in ascending order, so that every export finds the same one of several equal
    /// rows, whichever table holds them now.
    private var idsByKey: [StatementKey: [Int]] = [:]

    /// Those of every account that has had any, by the account's id.
    static func byAccount(in connection: Connection) throws -> [Int: KnownRows] {
        let statement = try PreparedStatement(
            """
            SELECT statement_account, statement_key, id FROM expenses WHERE statement_key NOTNULL
            UNION ALL SELECT statement_account, statement_key, id FROM deleted_rows
            ORDER BY id
            """, on: connection)
        var accounts: [Int: KnownRows] = [:]
        while try statement.step() {
            let accountID = statement.integer(0)
            let key = StatementKey(stored: statement.integer(1))
            let id = statement.integer(2)
            accounts[accountID, default: KnownRows()].add(id, key: key)
        }
        return accounts
    }

    var isEmpty: Bool { idsByKey.isEmpty }

    func contains(_ key: StatementKey) -> Bool { idsByKey[key] != nil }

    /// `id` is higher than any that was added before.
    mutating func add(_ id: Int, key: StatementKey) {
        idsByKey[key, default: []].append(id)
    }

    /// For each of a file's keys, the id of the row that it is already, or nil if it is new.
    /// No id is given twice.
    func matches(for keys: [StatementKey]) -> [Int?] {
        var usedCounts: [StatementKey: Int] = [:]
        return keys.map { key in
            guard let ids = idsByKey[key] else { return nil }
            let usedCount = usedCounts[key, default: 0]
            guard usedCount < ids.count else { return nil }
            usedCounts[key] = usedCount + 1
            return ids[usedCount]
        }
    }
}
