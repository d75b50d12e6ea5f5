import Ledger
import Support

/// Where exchange rates come from. The user's own are asked before the database's.
package struct RateSources: Sendable {
    private let own: ExchangeRates
    private let database: ExchangeRates
    private let doubtfulCodes: [String]

    /// `doubtfulCodes` are the currencies whose rate in the database looks as if it was never set.
    package init(
        own: ExchangeRates = ExchangeRates(), database: ExchangeRates = ExchangeRates(),
        doubtfulCodes: [String] = []
    ) {
        self.own = own
        self.database = database
        self.doubtfulCodes = doubtfulCodes
    }

    package var inOrder: [ExchangeRates] { [own, database] }

    /// A doubtful rate matters only if some row was paid in its currency and the user gave none.
    func warnOfDoubtfulRates(usedIn ledger: Ledger, to log: DiagnosticLog) {
        let foreignCodes = ledger.coded(.currency).strings.texts.filter {
            $0 != ledger.currency.code
        }
        for code in foreignCodes where doubtfulCodes.contains(code) && !own.knows(code) {
            log.warn(
                "the database's rate for \(code) is 1, which often means that it was never set",
                hint: "give the right one in expense-site.yml:\nrates: {\(code): RATE}")
        }
    }
}
