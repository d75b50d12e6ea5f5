import Ledger
import Query

/// Days for which one account's rows are missing, so that figures about them may be too low.
package struct Lapse: Hashable, Sendable {
    package enum Cause: String, Sendable {
        /// A download was forgotten.
        case gap
        /// The account's rows end on `from`, while others' go on to `to`.
        case earlyEnd
    }

    /// An account's usual pace is that of its last so many days.
    private static let daysOfHabit = 90
    private static let fewestRowsForHabit = 3
    private static let shortestSilence = 10
    /// After this an account is taken to be closed.
    private static let longestSilence = 120

    /// Nil if readers may not know it.
    package private(set) var account: String?
    package let cause: Cause
    package let from: Day
    package let to: Day

    package init(account: String, cause: Cause, from: Day, to: Day) {
        self.account = account.isEmpty ? nil : account
        self.cause = cause
        self.from = from
        self.to = to
    }

    package var anonymous: Lapse {
        var lapse = self
        lapse.account = nil
        return lapse
    }

    /// The accounts that have been silent more than twice as long as they ever are.
    package static func earlyEnds(in ledger: Ledger, today: Day) -> [Lapse] {
        let accounts = ledger.coded(.account)
        guard accounts.strings.textCodes.count > 1, let end = ledger.newestDay(of: nil, upTo: today)
        else { return [] }
        let lately = Period(first: end - longestSilence - daysOfHabit, last: end)
        let rowsByAccount = Dictionary(grouping: ledger.rows(of: nil, in: lately)) {
            accounts.codes[$0]
        }
        let lapses = rowsByAccount.compactMap { code, rows -> Lapse? in
            guard let name = accounts.strings[code], let last = ledger.span(of: rows)?.upperBound
            else { return nil }
            let days = rows.map { ledger.days[$0] }.filter { $0 >= last - daysOfHabit }
            let longestLull: Int = zip(days, days.dropFirst()).map { $1 - $0 }.max() ?? 0
            let silence: Int = end - last
            guard Set(days).count >= fewestRowsForHabit, silence <= longestSilence,
                silence > max(shortestSilence, 2 * longestLull)
            else { return nil }
            return Lapse(account: name, cause: .earlyEnd, from: last, to: end)
        }
        return lapses.sorted { $0.account ?? "" < $1.account ?? "" }
    }

    /// Whether its account has rows both before and after it.
    package func liesAmongRows(of ledger: Ledger) -> Bool {
        let accounts = ledger.coded(.account)
        guard account != nil,
            let span = ledger.span(of: ledger.rows(of: nil).filter { accounts[$0] == account })
        else { return false }
        return span.contains(from) && span.contains(to)
    }

    /// Whether it makes the figures of a selection doubtful. An early end matters only to a period
    /// that it is a fair part of. Throws if the predicate fails on a row.
    package func bears(on selection: Selection, during period: Period, in ledger: Ledger) throws
        -> Bool
    {
        guard
            period.clipped(
                to: Period(first: from + 1, last: cause == .gap ? max(from + 1, to - 1) : to)
            ).days != nil,
            cause == .gap || period.first != nil
        else { return false }
        guard !selection.filter.isEverything else { return true }
        let before = Period(first: from - Self.daysOfHabit, last: from)
        let usual = try selection.filter.select(from: ledger.rows(of: selection.kind, in: before))
        let accounts = ledger.coded(.account)
        return usual.contains { account == nil || accounts[$0] == account }
    }
}
