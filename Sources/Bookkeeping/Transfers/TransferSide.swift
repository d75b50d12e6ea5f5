import Ledger

/// What one row's own text says for and against its being a transfer.
struct TransferSide {
    enum Wording {
        case none
        /// "Transfer", a bank's name, or a savings account's row.
        case weak
        /// "Payment, thank you", "to savings", or the other account's name.
        case strong
    }

    /// Who is on the other end, if that is not the owner.
    enum Outsider {
        case none
        /// Who may be the owner all the same.
        case person
        /// A shop, or an employer.
        case business
    }

    var wording = Wording.none
    var outsider = Outsider.none
    /// For money in: whether it is worded as a card's bill being paid.
    var paysCard = false
    /// For money in: whether its own words, or its account's name, suit such a payment.
    var canBeCardsPayment = false
    /// For money out: whether it names only a bank or a card, and not the other account.
    var paysBill = false

    /// For its being a transfer, less those against.
    var points: Int {
        let inFavour =
            switch wording {
            case .none: 0
            case .weak: 1
            case .strong: 2
            }
        let against =
            switch outsider {
            case .none: 0
            case .person: 1
            case .business: 2
            }
        return inFavour - against
    }
}

/// Reads rows as sides of a transfer.
struct TransferSides {
    private struct Reading {
        var side: TransferSide
        let words: Set<String>
    }

    /// In an account's name, these do not tell it from a shop.
    private static let plainAccountWords: Set<String> = [
        "main", "joint", "current", "credit", "cash", "home", "family",
    ]

    private static let cardWords = ["card", "kart", "visa", "amex", "credit", "cart", "tarjeta"]

    private let draft: Draft
    private let kinds: [Kind?]
    private let knowledge: Knowledge
    private let accounts: CodedColumn
    /// By the code of an account.
    private let accountWords: [Set<String>]
    private let isSavings: [Bool]
    private let isCard: [Bool]
    /// The categories, and the bank's types of row.
    private let labels: [CodedColumn]
    private var trades: Trades
    private var readings: [Row: Reading] = [:]

    init(in draft: Draft, kinds: [Kind?], knowledge: Knowledge) {
        self.draft = draft
        self.kinds = kinds
        self.knowledge = knowledge
        accounts = draft[.account]
        accountWords = accounts.strings.map { name in
            let words = WordedText(name ?? "").words
            let telling = words.filter {
                knowledge.names.isDistinctive($0) || $0.key.count == 4 && $0.sort == .number
            }
            return Set(telling.map(\.key)).subtracting(Self.plainAccountWords)
        }
        isSavings = accounts.strings.map(knowledge.movements.isSavings)
        isCard = accounts.strings.map { name in
            Self.cardWords.contains { name?.lowercased().contains($0) ?? false }
        }
        labels = ([.category] + draft.stored.typeFields).map { draft[$0] }
        trades = Trades(of: draft, knowledge: knowledge)
    }

    mutating func side(_ row: Row, facing other: Row) -> TransferSide {
        let reading = reading(of: row)
        var side = reading.side
        let otherAccount = accountWords[accounts.codes[other]].subtracting(
            accountWords[accounts.codes[row]])
        if !reading.words.isDisjoint(with: otherAccount) {
            side.wording = .strong
            side.paysBill = false
        }
        if side.outsider == .person, namesSamePerson(row, other) { side.outsider = .none }
        return side
    }

    private func namesSamePerson(_ row: Row, _ other: Row) -> Bool {
        func words(_ row: Row) -> Set<String> {
            let all = knowledge.movements.otherWords(
                in: WordedText(draft.merchants[row].merchant ?? "").words)
            return Set(all.filter(knowledge.names.isDistinctive).map(\.key))
        }
        let common = words(row).intersection(words(other))
        return !common.subtracting(knowledge.names.firstNames).subtracting(knowledge.names.links)
            .isEmpty
    }

    private mutating func reading(of row: Row) -> Reading {
        if let known = readings[row] { return known }
        let name = WordedText(draft[.name][row] ?? "").words
        let notes = WordedText(draft[.notes][row] ?? "").words
        let movements = knowledge.movements
        var said = movements.meanings(in: name[...]).union(movements.meanings(in: notes[...]))
        // "Bank transfer" as a type or a category says no more than that no card was used.
        for labels in labels {
            said.formUnion(movements.meanings(in: labels[row]).subtracting([.transfer, .bank]))
        }

        var side = TransferSide()
        if kinds[row] == .transfer {
            side.wording = .strong
            side.canBeCardsPayment = true
        } else {
            let party = draft.merchants[row].party
            let isMoneyIn = draft.stored.amounts[row] < 0
            side.paysCard = isMoneyIn && said.contains(.cardPaid) && party != .person
            side.wording = wording(said, paysCard: side.paysCard, name: name, row: row)
            side.canBeCardsPayment = isCard[accounts.codes[row]] || !said.isEmpty
            side.paysBill =
                !said.isDisjoint(with: [.bank, .cardBill])
                && said.isSubset(of: [.bank, .cardBill, .cardPaid])
                && !isSavings[accounts.codes[row]]
            let isEarned = isMoneyIn && !said.isDisjoint(with: [.income, .refund])
            if party == .shop || isEarned || trades.any(row) != nil {
                side.outsider = .business
            } else if party == .person {
                side.outsider = .person
            }
        }
        let reading = Reading(side: side, words: Set((name + notes).map(\.key)))
        readings[row] = reading
        return reading
    }

    private func wording(
        _ said: Set<MovementWords.Meaning>, paysCard: Bool, name: [Word], row: Row
    ) -> TransferSide.Wording {
        if !said.isDisjoint(with: [.ownAccount, .savings, .cardBill]) { return .strong }
        // "Payment received" may also go on to name who paid.
        if paysCard {
            return knowledge.movements.otherWords(in: name).count(
                where: knowledge.names.isDistinctive) < 2 ? .strong : .weak
        }
        return !said.isDisjoint(with: [.transfer, .bank]) || isSavings[accounts.codes[row]]
            ? .weak : .none
    }
}
