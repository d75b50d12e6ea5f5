import Ledger
import Pages
import Readers
import Site
import Store
import Support

extension Invocation {
    /// The site for a command that writes rows. Here `--currency` is about those rows, and not the site.
    func storeSite() throws -> Site { try site(appliesCurrency: false) }

    /// Changes the store, and says so if that made one: in the wrong folder, a command would start a second unseen.
    func changeStore<Result>(of site: Site, isTrial: Bool = false, _ work: (Store) throws -> Result)
        throws -> Result
    {
        let isNew = !isTrial && !site.settings.database.exists
        let result = try site.changeStore(isTrial: isTrial, work)
        if isNew { say(["Started a new store: \(site.settings.database.string)"]) }
        return result
    }

}

extension Site {
    func changeStore<Result>(isTrial: Bool = false, _ work: (Store) throws -> Result) throws
        -> Result
    {
        try Store.change(
            settings.database, named: name(of: settings.database), isTrial: isTrial, work)
    }

    /// For new rows, unless they or a flag name another.
    func usualCurrency(in store: Store) throws -> Currency {
        try settings.currency ?? store.commonestCurrency() ?? .usd
    }

    /// The rows as a build would see them. What stops that, such as a missing rate, is for a build to report.
    func rowsIfReadable() -> SiteRows? { readRowsApart().rows }
}
