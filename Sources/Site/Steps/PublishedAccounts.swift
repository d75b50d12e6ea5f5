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
    private var names = AccountNames()

    init(of rows: SiteRows, beside published: Ledger, for site: Site) {
        self.rows = rows
        self.published = published
        self.site = site
        let hasAny = rows.accounts != nil || rows.gaps.values.contains { !$0.isEmpty }
        if hasAny, site.settings.rules.contains(where: \.setsAccount) {
            names = AccountNames(in: rows.books, hasSeveralDatabases: rows.readings.count > 1)
        }
    }

    /// Nil for the rows that name no account, and for an account without rows that a rule seems meant
    /// to rename.
    private func shown(_ account: Account) -> Account? {
        guard let stored = account.name else { return nil }
        let name = names.name(of: stored, in: account.database)
        if name == nil,
            let rule = site.settings.rules.first(where: { $0.setsAccount && $0.mentions(stored) })
        {
            site.log.warn(
                "\(stored.quoted) has no rows for this rule to rename, so the site leaves it out",
                at: rule.span, hint: "rename it in its own program")
            return nil
        }
        var shown = account
        shown.name = name ?? stored
        if published.hiddenFields.contains(.database) { shown.database = nil }
        return shown
    }

    /// Empty unless balances are published. Warns of those that have no worth for want of a rate.
    var accounts: [Account] {
        let named = (rows.accounts ?? []).compactMap(shown)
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
        let holes = rows.gaps.sorted { $0.key ?? "" < $1.key ?? "" }.flatMap { database, gaps in
            gaps.map { gap in
                let name = names.name(of: gap.account, in: database) ?? gap.account
                return Lapse(account: name, cause: .gap, from: gap.from, to: gap.to)
            }
        }
        // What a predicate leaves of an account may end at any time.
        let lapses =
            withholdsRows
            ? holes.filter { $0.liesAmongRows(of: ledger) }
            : holes + Lapse.earlyEnds(in: ledger, today: site.today)
        return isHidden ? lapses.map(\.anonymous) : lapses
    }
}
