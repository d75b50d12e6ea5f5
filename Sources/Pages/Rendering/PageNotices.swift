import Ledger
import Reports

/// The sentences that tell a page's reader where its rows are missing.
struct PageNotices {
    /// More would push the figures off the screen.
    private static let mostShown = 3

    let page: PagePlan
    /// Other periods that the page's figures rest on.
    let earlierPeriods: [Period]
    let labels: Labels

    /// The newest first. Throws if the page's predicate fails on a row.
    func sentences() throws -> [String] {
        guard page.isReport else { return [] }
        let context = page.context
        let showsBalances = page.definition.showsBalances && !context.accounts.isEmpty
        let lapses = try context.lapses.filter { lapse in
            let isOwn = context.accountName == nil || lapse.account == context.accountName
            if lapse.cause == .earlyEnd, showsBalances { return isOwn }
            return try isOwn
                && ([page.selection.period] + earlierPeriods).contains {
                    try lapse.bears(on: page.selection, during: $0, in: context.ledger)
                }
        }
        let shown = lapses.sorted { $0.to > $1.to }.prefix(Self.mostShown).map(sentence)
        let otherCount = lapses.count - shown.count
        return otherCount > 0 ? shown + [labels.counted("moreLapses", otherCount)] : shown
    }

    private func sentence(on lapse: Lapse) -> String {
        let key = "lapse.\(lapse.cause.rawValue).\(lapse.account == nil ? "hidden" : "named")"
        let day = labels.formats.day
        let values = [
            "account": lapse.account ?? "", "from": day.text(lapse.from), "to": day.text(lapse.to),
        ]
        return labels.words[key, values]
    }
}
