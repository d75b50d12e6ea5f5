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
        var instructions = Bookkeeper.Instructions()
        instructions.rules = settings.rules
        instructions.answers = try answers()
        instructions.inference = settings.inference
        instructions.locale = settings.locale
        return Bookkeeper(
            currency: settings.currency ?? database.currency ?? rows.commonestCurrency ?? .usd,
            rates: rates, instructions: instructions, log: site.log, scope: site.scope)
    }

    /// A site may have had another file of that name all along, so a foreign one is no error.
    private func answers() throws -> [MerchantAnswer] {
        let file = try site.merchantsFile()
        if file.isForeign {
            site.log.warn(
                "\(site.name(of: settings.merchants)) has no header, so it is not used",
                hint: "start it with the line: \(MerchantsFile.header.joined(separator: ","))")
        }
        return file.answers
    }

    private func ownRates() throws -> ExchangeRates {
        switch settings.rates {
        case .fixed(let rates):
            return rates
        case .file(let file):
            return try RatesFile.rates(at: file, named: site.name(of: file), today: site.today, log: site.log)
        }
    }
}
