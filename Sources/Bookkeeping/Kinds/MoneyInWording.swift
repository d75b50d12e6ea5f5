import Ledger

/// What the words of money in say about its being a refund.
struct MoneyInWording {
    let said: Set<MovementWords.Meaning>
    /// Whether it reads as a move between the owner's accounts: by its name, or by being paid into
    /// savings from someone who sells nothing.
    let isMove: Bool

    var saysRefund: Bool { said.contains(.refund) }

    init(of row: Row, in draft: Draft, trades: inout Trades, knowledge: Knowledge) {
        let movements = knowledge.movements
        let name = draft[.name][row]
        said = movements.meanings(in: name).union(movements.meanings(in: draft[.notes][row]))
        if said.contains(.refund) {
            isMove = false
        } else if knowledge.isMove(name) {
            isMove = true
        } else {
            isMove =
                movements.isSavings(account: draft[.account][row])
                && draft.merchants[row].party != .shop && trades.any(row) == nil
        }
    }
}

extension Knowledge {
    /// "Online transfer" is one, and "Airport transfer" is not.
    func isMove(_ text: String?) -> Bool {
        let words = WordedText(text ?? "").words
        let said = movements.meanings(in: words[...])
        guard said.isDisjoint(with: [.savings, .ownAccount, .cardBill]) else { return true }
        guard said.contains(.transfer) else { return false }
        return movements.start(of: words[...]) != nil
            || !movements.otherWords(in: words).contains(where: names.isDistinctive)
    }
}
