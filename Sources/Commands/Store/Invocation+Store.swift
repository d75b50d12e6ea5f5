import Build
import Databases
import Definitions
import Ledger

extension Invocation {
    /// The site for a command that writes rows. Here `--currency` is about those rows, and not the site.
    func storeSite() throws -> Site { try site(appliesCurrency: false) }

    func currencyOfNewRows(in store: Store, of site: Site) throws -> Currency {
        try flagSettings().currency ?? site.settings.currency ?? store.commonestCurrency() ?? .usd
    }
}

extension Site {
    func changeStore<Result>(isTrial: Bool = false, _ work: (Store) throws -> Result) throws -> Result {
        try Store.change(settings.database, named: name(of: settings.database), isTrial: isTrial, work)
    }

    /// The rows as a build would see them. What stops that, such as a missing rate, is for a build to report.
    func rowsIfReadable() -> SiteRows? { readRowsApart().rows }
}
