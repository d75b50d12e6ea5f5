import Bookkeeping
import Ledger
import Pages
import Query
import Readers
import Store
import Support

extension Site {
    /// Read, convert, rules, kind. Logs every fault before it throws.
    package func readRows() throws -> SiteRows {
        var contents = try stages.run("reading the database") {
            try DatabaseReader.read(
                settings.database, named: name(of: settings.database), settings: settings.source,
                ownStore: StoreFormat.self, log: log)
        }
        var notes = contents.notes
        let reader = TableReader(
            options: contents.options, today: today, zone: zone,
            currency: settings.currency ?? contents.currency,
            isNormalized: contents.isNormalized, log: log)
        let rows = try stages.run("reading cells") {
            try reader.read(contents.takeTable(), notes: &notes)
        }

        let currency = settings.currency ?? contents.currency ?? rows.commonestCurrency ?? .usd
        let ownRates = try ownRates()
        let stored = try stages.run("converting") {
            try Conversion(to: currency, rates: [ownRates, contents.rates], log: log).ledger(
                from: rows)
        }
        for code in stored.coded(.currency).strings.texts
        where code != currency.code && contents.doubtfulRates.contains(code)
            && !ownRates.knows(code)
        {
            log.warn(
                "the database's rate for \(code) is 1, which often means that it was never set",
                hint: "give the right one in expense-site.yml:\nrates: {\(code): RATE}")
        }

        let ledger = try stages.run("applying rules") {
            try Rules.apply(
                settings.rules, in: scope(over: stored), pinned: contents.pinnedRows(in: stored)
            )
            .decidingKinds(stated: stored.coded(.kind), notes: &notes)
        }
        return SiteRows(
            ledger: ledger, notes: notes, isOwnStore: contents.isOwnStore,
            storedNames: stored.coded(.name),
            storedNotes: stored.coded(.notes))
    }

    /// Reads the rows whatever errors the log holds already. They are nil if they cannot be read.
    package func readRowsApart() -> (rows: SiteRows?, diagnostics: [Diagnostic]) {
        var site = self
        site.log = DiagnosticLog()
        return (site.log.attempt(site.readRows), site.log.diagnostics)
    }

    private func ownRates() throws -> ExchangeRates {
        switch settings.rates {
        case .fixed(let rates): rates
        case .file(let file):
            try RatesFile(file.readSource(named: name(of: file))).rates(today: today, log: log)
        }
    }
}
