import Bookkeeping
import Ledger
import Query
import Readers
import Store
import Support

/// The steps from a database to the books, each given what the settings say about it.
struct RowSteps {
    let site: Site

    private var settings: Settings { site.settings }

    func readDatabase() throws -> DatabaseContents {
        try DatabaseReader.read(
            settings.database, named: site.name(of: settings.database), settings: settings.source,
            ownStore: StoreFormat.self, log: site.log)
    }

    /// Takes the cells out of `database`, so that their memory is free once they are read.
    func readCells(of database: inout DatabaseContents) throws -> SourceRows {
        let reader = TableReader(
            options: database.options, today: site.today, zone: site.zone,
            currency: settings.currency ?? database.currency, isNormalized: database.isNormalized,
            log: site.log)
        return try reader.read(database.takeTable(), notes: &database.notes)
    }

    /// The site's currency is that of the settings, else of the database, else of most rows.
    func bookkeeper(for rows: SourceRows, from database: DatabaseContents) throws -> Bookkeeper {
        let rates = RateSources(
            own: try ownRates(), database: database.rates, doubtfulCodes: database.doubtfulRates)
        return Bookkeeper(
            currency: settings.currency ?? database.currency ?? rows.commonestCurrency ?? .usd,
            rates: rates, rules: settings.rules, log: site.log, scope: site.scope)
    }

    private func ownRates() throws -> ExchangeRates {
        switch settings.rates {
        case .fixed(let rates):
            return rates
        case .file(let file):
            let source = try file.readSource(named: site.name(of: file))
            return try RatesFile(source).rates(today: site.today, log: site.log)
        }
    }
}
