import Bookkeeping
import Ledger
import Publishing
import Reports
import Support

/// What pages may know of the accounts: their balances if those are published, and where their rows
/// are missing.
struct PublishedAccounts {
    private let rows: SiteRows
    private let published: Ledger
    private let site: Site
    /// By the name that the source has, for the accounts none of whose rows a rule has left it.
    private let newNames: [String: String]

    init(of rows: SiteRows, beside published: Ledger, for site: Site) {
        self.rows = rows
        self.published = published
        self.site = site
        let isNeeded = !site.settings.rules.isEmpty && (rows.accounts != nil || !rows.gaps.isEmpty)
        newNames = isNeeded ? Self.newNames(in: rows.books) : [:]
    }

    /// A rule may rename an account to keep its number from readers, so pages go by that name. It is
    /// empty where the rule has blanked it.
    private static func newNames(in books: Books) -> [String: String] {
        let stored = books.storedAccounts
        let ruled = books.ledger.coded(.account)
        var namesByCode: [Code: Set<Code>] = [:]
        for (old, new) in zip(stored.codes, ruled.codes) {
            namesByCode[old, default: []].insert(new)
        }
        var names: [String: String] = [:]
        for (code, newCodes) in namesByCode {
            let candidates = newCodes.compactMap { ruled.strings[$0] }
            guard let old = stored.strings[code], !candidates.contains(old) else { continue }
            names[old] = candidates.min() ?? ""
        }
        return names
    }

    /// Empty unless balances are published. Warns of those that have no worth for want of a rate.
    var accounts: [Account] {
        let named = (rows.accounts ?? []).compactMap { account -> Account? in
            guard let name = account.name else { return nil }
            var renamed = account
            renamed.name = newNames[name] ?? name
            return renamed
        }
        let currency = published.currency
        for account in named
        where account.balance(on: site.today) != nil
            && account.worth(on: site.today, in: currency) == nil
        {
            let code = account.currency.code
            site.log.warn(
                "there is no rate from \(code) to \(currency.code), so net worth leaves out \((account.name ?? "").quoted)",
                hint: "add the worth of one \(code) to expense-site.yml:\nrates: {\(code): RATE}")
        }
        return named.inOrder()
    }

    /// Without sums, and only within the time that an account's published rows cover. With `account`
    /// hidden they have no names, or are left out if rows are withheld as well.
    var lapses: [Lapse] {
        let withholdsRows = site.settings.publishing.predicate != nil
        let isHidden = published.hiddenFields.contains(.account)
        if isHidden, withholdsRows { return [] }
        let ledger = isHidden ? rows.ledger : published
        let holes = rows.gaps.map { gap in
            Lapse(
                account: newNames[gap.account] ?? gap.account, cause: .gap, from: gap.from,
                to: gap.to)
        }
        // What a predicate leaves of an account may end at any time.
        let lapses =
            withholdsRows
            ? holes.filter { $0.liesAmongRows(of: ledger) }
            : holes + Lapse.earlyEnds(in: ledger, today: site.today)
        return isHidden ? lapses.map(\.anonymous) : lapses
    }
}
