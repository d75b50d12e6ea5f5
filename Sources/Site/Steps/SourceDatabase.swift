import Bookkeeping
import Ledger
import Readers
import Store
import Support

/// One database on its way into the books.
struct SourceDatabase {
    let database: Database
    private(set) var contents: DatabaseContents
    /// Set from `readCells` until `convert`.
    private var rows: SourceRows?
    private let site: Site

    private var isOneOfSeveral: Bool { site.settings.databases.count > 1 }

    init(_ database: Database, withAccounts: Bool, for site: Site) throws {
        self.database = database
        self.site = site
        contents = try DatabaseReader.read(
            database.path, named: site.name(of: database.path),
            settings: database.source ?? site.settings.source, ownStore: StoreFormat.self,
            withAccounts: withAccounts, attachmentsAs: site.settings.receiptField?.field,
            log: site.log)
    }

    /// Takes the cells out of the contents, so that their memory is free once they are read.
    mutating func readCells() throws {
        var reader = TableReader(
            options: contents.options, today: site.today, zone: site.zone,
            currency: ownCurrency ?? site.settings.currency ?? contents.currency,
            isNormalized: contents.isNormalized, log: site.log)
        reader.formats = OwnFields(of: site).formats
        reader.statedOptions = (database.source ?? site.settings.source).options
        rows = try reader.read(contents.takeTable(), notes: &contents.notes)
        if let ownCurrency { rows?.assume(ownCurrency) }
    }

    /// That of the database itself, else of most of its rows.
    var likelyCurrency: Currency? { contents.currency ?? rows?.commonestCurrency }

    /// Among several, the site's currency says nothing of one that states its own.
    private var ownCurrency: Currency? { isOneOfSeveral ? contents.currency : nil }

    func rates(after own: ExchangeRates) -> RateSources {
        RateSources(own: own, database: contents.rates, doubtfulCodes: contents.doubtfulRates)
    }

    /// The rows as they are stored, but in the site's currency. Call it once, after `readCells`.
    mutating func convert(with bookkeeper: Bookkeeper, ownRates: ExchangeRates) throws -> Ledger {
        guard let rows = rows.take() else { throw ReportedFailure() }
        return try bookkeeper.convert(rows, at: rates(after: ownRates))
    }

    /// Those that the database keeps, or else those that its `stored` rows name.
    func accounts(orThoseIn stored: Ledger?, siteCurrency: Currency, ownRates: ExchangeRates) throws
        -> [Account]
    {
        let kept = try contents.accounts?(ownCurrency ?? siteCurrency)
        return (kept ?? stored.map(Account.all) ?? []).map { account in
            var account = account
            account.database = isOneOfSeveral ? database.name : nil
            account.rates = rates(after: ownRates).inOrder
            return account
        }
    }
}
