import Ledger
import Query
import Readers
import Support

/// Works out what a source's rows mean: what each cost in the site's currency, what the user's
/// rules make of it, and whether it is spending, income or a transfer.
///
/// The work is two calls, so that each can be timed, and the source's rows freed in between:
///
///     let stored = try bookkeeper.convert(rows)
///     let books = try bookkeeper.books(from: stored, pinned: pinnedRows)
package struct Bookkeeper {
    private let currency: Currency
    private let rates: RateSources
    private let rules: [Rule]
    private let log: DiagnosticLog
    private let scope: (Ledger) -> Scope

    /// `scope` gives what a rule's predicate may refer to, over some rows.
    package init(
        currency: Currency, rates: RateSources, rules: [Rule], log: DiagnosticLog,
        scope: @escaping (Ledger) -> Scope
    ) {
        self.currency = currency
        self.rates = rates
        self.rules = rules
        self.log = log
        self.scope = scope
    }

    /// The rows as they are stored, but in one currency and in order of time. Throws if a rate is
    /// missing or an amount is too large, and warns of a rate that was probably never set.
    package func convert(_ rows: consuming SourceRows) throws -> Ledger {
        let conversion = Conversion(to: currency, rates: rates.inOrder, log: log)
        let stored = try conversion.ledger(from: rows)
        rates.warnOfDoubtfulRates(usedIn: stored, to: log)
        return stored
    }

    /// Applies the rules to converted rows, and then gives every row a kind. `pinned` lists the
    /// rows whose field the user set by hand. Logs the faults of every rule before it throws.
    package func books(from stored: Ledger, pinned: [Field: [Row]] = [:]) throws -> Books {
        let ruled = try Rulebook(rules, in: scope(stored)).applied(sparing: pinned)
        let kinds = KindDecision(for: ruled, stated: stored.coded(.kind))
        return Books(ledger: kinds.ledger, stored: stored, remarks: kinds.remarks)
    }
}
