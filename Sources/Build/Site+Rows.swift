import Databases
import Diagnostics
import Intake
import Ledger
import Query

/// Every row of a site's database, ready for reports, and what was done to get there.
package struct SiteRows: Sendable {
    package let ledger: Ledger
    package let notes: ReadingNotes
    let isOwnStore: Bool
    /// Each row's name before rules changed it, which is what a new rule would see.
    let storedNames: CodedColumn
    let storedNotes: CodedColumn
}

extension Site {
    /// Read, convert, rules, kind. Logs every fault before it throws.
    package func readRows() throws -> SiteRows {
        var contents = try stages.run("reading the database") {
            try DatabaseReader.read(
                settings.database, named: name(of: settings.database), settings: settings.source, log: log)
        }
        var notes = contents.notes
        let reader = TableReader(
            options: contents.options, today: today, zone: zone, currency: settings.currency ?? contents.currency,
            isNormalized: contents.isNormalized, log: log)
        let rows = try stages.run("reading cells") { try reader.read(contents.takeTable(), notes: &notes) }

        let currency = settings.currency ?? contents.currency ?? rows.commonestCurrency ?? .usd
        let ownRates = try ownRates()
        let stored = try stages.run("converting") {
            try Conversion(to: currency, rates: [ownRates, contents.rates], log: log).ledger(from: rows)
        }
        let paidIn = stored.coded(.currency).strings
        for code in (1..<Int32(paidIn.count)).compactMap({ paidIn[$0] })
        where code != currency.code && contents.doubtfulRates.contains(code) && !ownRates.knows(code) {
            log.warn(
                "the database's rate for \(code) is 1, which often means that it was never set",
                hint: "give the right one in expense-site.yml:\nrates: {\(code): 1.00}")
        }

        let ledger = try stages.run("applying rules") {
            try Rules.apply(settings.rules, in: scope(over: stored), pinned: contents.pinnedRows(in: stored))
                .decidingKinds(stated: stored.coded(.kind), notes: &notes)
        }
        return SiteRows(
            ledger: ledger, notes: notes, isOwnStore: contents.isOwnStore, storedNames: stored.coded(.name),
            storedNotes: stored.coded(.notes))
    }

    private func ownRates() throws -> ExchangeRates {
        switch settings.rates {
        case .fixed(let rates): rates
        case .file(let file): try ExchangeRates(file: file.readSource(named: name(of: file)), today: today, log: log)
        }
    }
}
