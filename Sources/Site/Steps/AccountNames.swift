import Bookkeeping
import Ledger

/// What pages call the accounts. A rule may rename one to keep its number from readers, so an
/// account goes by the name that its rows have in the end.
struct AccountNames {
    private struct Key: Hashable {
        let database: String?
        let name: String
    }

    /// Every account that has rows. A name that a rule has blanked is empty.
    private var names: [Key: String] = [:]

    /// Leaves every name as it is.
    init() {}

    init(in books: Books, hasSeveralDatabases: Bool) {
        let stored = books.storedAccounts
        let ruled = books.ledger.coded(.account)
        let databases = books.ledger.coded(.database)
        var seen: Set<SIMD3<Code>> = []
        var candidates: [Key: Set<String>] = [:]
        for row in books.ledger.rows(of: nil) {
            let codes = SIMD3(databases.codes[row], stored.codes[row], ruled.codes[row])
            guard seen.insert(codes).inserted, let name = stored[row] else { continue }
            let key = Key(database: hasSeveralDatabases ? databases[row] : nil, name: name)
            candidates[key, default: []].insert(ruled[row] ?? "")
        }
        for (key, all) in candidates { names[key] = all.contains(key.name) ? key.name : all.min() }
    }

    /// Nil if no row says.
    func name(of stored: String, in database: String?) -> String? {
        names[Key(database: database, name: stored)]
    }
}
