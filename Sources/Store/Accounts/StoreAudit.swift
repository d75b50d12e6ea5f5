import Ledger
import Readers
import Support

/// What the store's downloads show about its accounts: their balances, gaps and possible doubles.
/// It only reads.
package struct StoreAudit {
    private struct Key: Hashable {
        let name: String?
        let currency: Currency
    }

    let connection: Connection

    /// Nil if the file is another kind of database.
    package static func read<Result>(
        _ path: Path, named name: String, _ work: (StoreAudit) throws -> Result
    ) throws -> Result? {
        if path.isFile, try DatabaseFile.mayBeXMLBook(path) { return nil }
        return try DatabaseFile.open(path, named: name) { file in
            try Snapshot(of: file).read { connection in
                guard try StoreFormat.recognises(Schema(connection), in: connection) else {
                    return nil
                }
                return try work(StoreAudit(connection: connection))
            }
        }
    }

    /// Those that have rows or a stated balance.
    func accounts() throws -> [Account] {
        var accounts: [Key: Account] = [:]
        let dailySums = try connection.records(
            """
            SELECT account, currency, date, count(*) AS rows,
                -sum(\(try StoreFormat.selecting("amount", in: connection))) AS movement
            FROM expenses GROUP BY 1, 2, 3
            """)
        for records in Dictionary(
            grouping: dailySums, by: { [$0.text("account"), $0.text("currency")] }
        ).values {
            guard let currency = records[0].text("currency").flatMap(Currency.init) else {
                continue
            }
            let days = records.compactMap { $0.day("date") }
            var account = Account(name: records[0].text("account"), currency: currency)
            account.rowCount = records.compactMap { $0.integer("rows") }.reduce(0, +)
            account.days = Period(first: days.min(), last: days.max()).days
            account.movements = RunningSums(
                records.map { ($0.day("date") ?? .undated, $0.integer("movement") ?? 0) })
            accounts[Key(name: account.name, currency: currency)] = account
        }
        for audit in try audits() {
            let key = Key(name: audit.name, currency: audit.currency)
            if let line = try audit.balanceLine() {
                accounts[key, default: Account(name: key.name, currency: key.currency)].anchors =
                    line.anchors
                accounts[key]?.movements = line.movements
            }
            accounts[key]?.type = audit.type ?? .cash
            accounts[key]?.gaps = try audit.gaps()
        }
        return Array(accounts.values)
    }

    package func gaps(inAccounts isWanted: (String) -> Bool = { _ in true }) throws -> [Gap] {
        try audits().filter { isWanted($0.name) }.flatMap { try $0.gaps() }
    }

    package func possibleDoubles() throws -> [PossibleDouble] {
        guard try keepsDownloads,
            try connection.integer("SELECT count(*) FROM possible_doubles") > 0
        else { return [] }
        return try PossibleDouble.all(in: connection)
    }

    package func exportedAccounts() throws -> [ExportedAccount] {
        guard try keepsDownloads,
            try connection.integer("SELECT count(*) FROM downloads WHERE program NOTNULL") > 0
        else { return [] }
        return ExportedAccount.all(in: try StoredDownloads(in: connection).all)
    }

    /// The row as each download had it, the oldest first.
    package func writtenRows(ofID id: Int) throws -> [WrittenRow] {
        try keepsDownloads ? WrittenRow.all(ofID: id, in: connection) : []
    }

    private var keepsDownloads: Bool {
        get throws { try StoreLayout.keepsDownloads(connection) }
    }

    private func audits() throws -> [AccountAudit] {
        guard try keepsDownloads else { return [] }
        let stored = try StoredDownloads(in: connection)
        let groups = Dictionary(grouping: stored.all) {
            Key(name: $0.account, currency: $0.currency)
        }
        return groups.values
            .map {
                AccountAudit(
                    name: $0[0].account, currency: $0[0].currency, downloads: $0, stored: stored,
                    connection: connection)
            }
            .sorted { ($0.name, $0.currency.code) < ($1.name, $1.currency.code) }
    }
}
