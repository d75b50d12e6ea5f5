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

    func convert(_ rows: SourceRows, from database: DatabaseContents) throws -> Ledger {
        let currency = settings.currency ?? database.currency ?? rows.commonestCurrency ?? .usd
        let ownRates = try ownRates()
        let stored = try Conversion(to: currency, rates: [ownRates, database.rates], log: site.log)
            .ledger(from: rows)
        for code in stored.coded(.currency).strings.texts
        where code != currency.code && database.doubtfulRates.contains(code)
            && !ownRates.knows(code)
        {
            site.log.warn(
                "the database's rate for \(code) is 1, which often means that it was never set",
                hint: "give the right one in expense-site.yml:\nrates: {\(code): RATE}")
        }
        return stored
    }

    func keepBooks(_ stored: Ledger, from database: DatabaseContents) throws -> SiteRows {
        var notes = database.notes
        let ledger = try Rules.apply(
            settings.rules, in: site.scope(over: stored), pinned: database.pinnedRows(in: stored)
        )
        .decidingKinds(stated: stored.coded(.kind), notes: &notes)
        return SiteRows(
            ledger: ledger, notes: notes, isOwnStore: database.isOwnStore,
            storedNames: stored.coded(.name),
            storedNotes: stored.coded(.notes))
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
