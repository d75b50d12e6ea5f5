import Ledger
import Markup
import Support

/// A block's `accounts`: the names of those that it is about.
struct AccountChoice: Sendable {
    private let names: [SourceText]?

    init(_ keys: Keys) {
        names = keys.list("accounts") { try $0.text() }
    }

    /// Nil if the block names none. A name may start with a database's and a colon. Throws if one is
    /// unknown, unless the site publishes no account at all.
    func chosen(from accounts: [Account]) throws -> [Account]? {
        guard let names, !accounts.isEmpty else { return nil }
        for name in names where !accounts.contains(where: { $0.answers(to: name.text) }) {
            throw Diagnostic.unknown(
                "account", name.text, among: accounts.compactMap(\.name), at: name.span)
        }
        return accounts.filter { account in names.contains { account.answers(to: $0.text) } }
    }
}
