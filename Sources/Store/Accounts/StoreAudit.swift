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

    /// By name and then currency.
    package func accounts() throws -> [AccountSummary] {
        var summaries: [Key: AccountSummary] = [:]
        let records = try connection.records(
            "SELECT account, currency, count(*) AS rows, min(date) AS first, max(date) AS last FROM expenses GROUP BY 1, 2"
        )
        for record in records {
            guard let currency = record.text("currency").flatMap(Currency.init) else { continue }
            let name = record.text("account")
            let days = Period(first: record.day("first"), last: record.day("last")).days
            summaries[Key(name: name, currency: currency)] = AccountSummary(
                name: name, currency: currency, rowCount: record.integer("rows") ?? 0, days: days)
        }
        for audit in try audits() {
            let key = Key(name: audit.name, currency: audit.currency)
            let balance = try audit.balance()
            if summaries[key] == nil, balance != nil {
                summaries[key] = AccountSummary(
                    name: key.name, currency: key.currency, rowCount: 0, days: nil)
            }
            summaries[key]?.type = audit.type ?? .cash
            summaries[key]?.balance = balance
            summaries[key]?.gaps = try audit.gaps()
        }
        return summaries.values.sorted {
            ($0.name ?? "", $0.currency.code) < ($1.name ?? "", $1.currency.code)
        }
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
