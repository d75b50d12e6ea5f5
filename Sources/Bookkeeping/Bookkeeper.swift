import Foundation
import Ledger
import Query
import Readers
import Support

/// Works out what a source's rows mean: what each cost in the site's currency, who was paid, what
/// the owner's rules make of it, whether it is spending, income or a transfer, and what for.
///
/// The work is two calls, so that each can be timed, and the source's rows freed in between:
///
///     let stored = try bookkeeper.convert(rows, at: rates)
///     let books = try bookkeeper.books(from: stored, facts: nil)
package struct Bookkeeper {
    /// What the owner has said about rows in general.
    package struct Instructions {
        package var rules: [Rule] = []
        package var answers: [MerchantAnswer] = []
        /// Nil if the settings do not say.
        package var inference: Inference?
        package var hasSeveralDatabases = false
        package var locale = Locale(identifier: "en_US")

        package init() {}
    }

    /// What following the instructions leaves for later.
    private struct Remainder {
        /// They wait for their row's kind.
        var answers: [Row: MerchantAnswer] = [:]
        var idleRules: [Rule] = []
    }

    private let currency: Currency
    private let instructions: Instructions
    private let log: DiagnosticLog
    private let scope: (Ledger) -> Scope

    /// `scope` gives what a rule's predicate may refer to, over some rows.
    package init(
        currency: Currency, instructions: Instructions, log: DiagnosticLog,
        scope: @escaping (Ledger) -> Scope
    ) {
        self.currency = currency
        self.instructions = instructions
        self.log = log
        self.scope = scope
    }

    /// The rows as they are stored, but in one currency and in order of time. Throws if a rate is
    /// missing or an amount is too large, and warns of a rate that was probably never set.
    package func convert(_ rows: consuming SourceRows, at rates: RateSources) throws -> Ledger {
        let conversion = Conversion(to: currency, rates: rates.inOrder, log: log)
        let stored = try conversion.ledger(from: rows)
        rates.warnOfDoubtfulRates(usedIn: stored, to: log)
        return stored
    }

    /// Each step outranks the later ones. `facts` is nil for any source but the own store. Logs the
    /// faults of every rule before it throws.
    package func books(from stored: Ledger, facts: RowFacts<Row>?) throws -> Books {
        let inference = instructions.inference ?? .nothing
        let knowledge = Knowledge(locale: instructions.locale, currencies: stored.homeCurrencies)
        var draft = Draft(
            stored, merchants: Merchants(of: stored, knowledge: knowledge), facts: facts)
        draft.isMerged = instructions.hasSeveralDatabases
        draft.split(byHand: facts?.splits ?? [:])
        let remainder = try followInstructions(in: &draft, knowledge: knowledge)

        // Only imported accounts are told apart well enough to warn of transfers unasked.
        let seeksTransfers = inference.covers(.transfers) || facts != nil
        var transfers = seeksTransfers ? TransferFinder.pairs(in: draft, knowledge: knowledge) : []
        if inference.covers(.transfers) {
            draft.mark(transfers)
            transfers.removeAll { $0.evidence != nil }
        }
        let hints = BankHints(
            in: draft, knowledge: knowledge, isWanted: inference.covers(.categories))
        let kinds = KindDecision(
            in: &draft, hints: hints, knowledge: knowledge, inference: inference)
        MerchantAnswers.settleRefunds(among: remainder.answers, in: &draft)
        if inference.covers(.categories) {
            Categorizer.fill(
                &draft, hints: hints, purchases: kinds.purchases, knowledge: knowledge,
                acceptsDoubt: inference.acceptsDoubt)
        }
        if !remainder.idleRules.isEmpty {
            IdleRuleAdvice(rules: remainder.idleRules, scope: scope(draft.ledger)).report()
        }
        return Books(
            draft, inference: instructions.inference, unmarkedTransfers: transfers,
            remarks: kinds.remarks, knowledge: knowledge)
    }

    /// Rules see the merchants as `merchants.csv` renames them, and outrank the rest of that file.
    private func followInstructions(in draft: inout Draft, knowledge: Knowledge) throws -> Remainder
    {
        var remainder = Remainder()
        draft.takeOwnNamesAsMerchants()
        var answers = MerchantAnswers(instructions.answers, for: draft, knowledge: knowledge)
        answers.rename(in: &draft) { _ in true }
        if !instructions.rules.isEmpty {
            remainder.idleRules = try Rulebook(instructions.rules, in: scope(draft.ledger)).apply(
                to: &draft)
            draft.takeOwnNamesAsMerchants()
            let isNamedByRule = draft[editing: .name].rows(where: \.isRule)
            answers.rename(in: &draft) { isNamedByRule[$0] }
        }
        remainder.answers = answers.settle(in: &draft)
        if scope(draft.stored).givesAdvice { answers.adviseOnUnusedLines(to: log) }
        return remainder
    }
}

extension Ledger {
    /// They tell where the merchants are: those that a quarter of the rows were paid in, and the
    /// ledger's own. That comes first, unless it is hardly used.
    fileprivate var homeCurrencies: [Currency] {
        let paid = coded(.currency)
        var counts = [Int](repeating: 0, count: paid.strings.count)
        for code in paid.codes { counts[code] += 1 }
        let usual = paid.strings.textCodes.filter { counts[$0] * 4 >= count }
            .compactMap { paid.strings[$0].flatMap(Currency.init) }
        let foreign = usual.filter { $0 != currency }
        return usual.contains(currency) ? [currency] + foreign : foreign + [currency]
    }
}
