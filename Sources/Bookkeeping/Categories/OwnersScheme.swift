import Ledger
import Readers

/// The owner's categories in place of the built-in ones: an unseen supermarket goes where the known
/// supermarkets went.
///
/// Each merchant that the owner has categorised votes once, under its trade. A trade without a vote
/// goes where the other trades of its built-in category agree, or to the owner's category of the
/// same name.
struct OwnersScheme {
    struct Match {
        let category: String
        let example: Row?
    }

    private var byTrade: [BuiltInCategory: Match?] = [:]
    private var byName: [String: Match] = [:]

    init(from examples: [Row], lessons: Lessons, trades: inout Trades, in draft: Draft) {
        let categories = draft[.category]
        let merchants = draft[draft.merchantField]
        var votes = Votes<BuiltInCategory, String?>()
        var seen: Set<Code> = []
        for row in examples where seen.insert(merchants.codes[row]).inserted {
            guard let trade = trades.any(row)?.category else { continue }
            guard let lesson = lessons.ofMerchant(row) else { continue }
            votes.add(
                lesson.isAgreed ? categories[lesson.example] : nil, under: trade,
                from: lesson.example)
        }
        byTrade = votes.leaders.mapValues { leader in
            leader.isAgreed
                ? leader.value.map { Match(category: $0, example: leader.example) } : nil
        }

        let owned = Set(
            Set(examples.map { categories.codes[$0] }).compactMap { categories.strings[$0] })
        for name in BuiltInCategory.names {
            let matches = byTrade.filter { $0.key.name == name }.map(\.value)
            let agreed = Set(matches.map { $0?.category })
            if matches.count > 1, agreed.count == 1, let match = matches[0] {
                byName[name] = Match(category: match.category, example: nil)
            } else if let same = owned.sorted().first(where: {
                CellWords.plain($0) == name.lowercased()
            }) {
                byName[name] = Match(category: same, example: nil)
            }
        }
    }

    /// Nil if the owner's examples do not say, or disagree.
    func match(for trade: BuiltInCategory) -> Match? {
        if let voted = byTrade[trade] { return voted }
        return byName[trade.name]
    }
}
