import Bookkeeping
import Ledger
import Query
import Readers
import Store
import Support

/// The steps from the databases to the books, each given what the settings say about it.
struct RowSteps {
    let site: Site

    private var settings: Settings { site.settings }

    func readDatabases(withAccounts: Bool) throws -> [SourceDatabase] {
        try settings.databases.map { try SourceDatabase($0, withAccounts: withAccounts, for: site) }
    }

    /// That of the settings, else of the first database that has one.
    func currency(of sources: [SourceDatabase]) -> Currency {
        settings.currency ?? sources.lazy.compactMap(\.likelyCurrency).first ?? .usd
    }

    func bookkeeper(in currency: Currency) throws -> Bookkeeper {
        var instructions = Bookkeeper.Instructions()
        instructions.rules = settings.rules
        instructions.answers = try answers()
        instructions.inference = settings.inference
        instructions.hasSeveralDatabases = settings.databases.count > 1
        instructions.locale = settings.locale
        return Bookkeeper(
            currency: currency, instructions: instructions, log: site.log, scope: site.scope)
    }

    /// `ledgers` are the stored rows of `sources`.
    func books(from ledgers: [Ledger], of sources: [SourceDatabase], by bookkeeper: Bookkeeper)
        throws -> Books
    {
        let facts = zip(sources, ledgers).map { $0.contents.storeFacts?.byRow(in: $1) }
        var ledger = ledgers[0]
        var ownFacts = facts[0]
        if ledgers.count > 1 {
            let merger = try Ledger.merging(ledgers, named: sources.map(\.database.name))
            ledger = merger.ledger
            ownFacts = RowFacts(merging: facts, positions: merger.positions)
        }
        var fields = OwnFields(of: site)
        fields.addReceipts(ifAmong: (ownFacts?.pinned ?? [:]).keys)
        var books = try bookkeeper.books(from: fields.declared(in: ledger), facts: ownFacts)
        books.ledger = try fields.completed(books.ledger)
        return books
    }

    /// Every database's accounts, with what the settings say of them. A source that keeps its own
    /// needs no ledger.
    func accounts(
        of sources: [SourceDatabase], ledgers: [Ledger?], in currency: Currency,
        ownRates: ExchangeRates
    ) throws -> [Account] {
        var accounts = try zip(sources, ledgers).flatMap { source, ledger in
            try source.accounts(orThoseIn: ledger, siteCurrency: currency, ownRates: ownRates)
        }
        let knownCount = accounts.count
        for definition in settings.accounts {
            try definition.apply(to: &accounts, siteCurrency: currency, log: site.log)
        }
        for index in accounts.indices.dropFirst(knownCount) {
            accounts[index].rates = [ownRates] + sources.map(\.contents.rates)
        }
        return accounts.inOrder()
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

    func ownRates() throws -> ExchangeRates {
        switch settings.rates {
        case .fixed(let rates):
            return rates
        case .file(let file):
            return try RatesFile.rates(
                at: file, named: site.name(of: file), today: site.today, log: site.log)
        }
    }
}
