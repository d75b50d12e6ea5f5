import Ledger

/// What a column's heading suggests, going by the words of `HeadingVocabulary` that it holds.
struct HeaderWords {
    private typealias Words = HeadingVocabulary

    /// Which of a transaction's days a heading names. The later case is the better date for a row.
    enum DateRank: Comparable {
        case record, value, booking, purchase
    }

    /// What a heading's texts are. The later case is the better name for a row.
    enum NameRank: Comparable {
        case description, party
    }

    private static let namesOfEuro = CellWords.set("euro euros euroa")

    private let text: String
    private let plain: String

    init(_ text: String) {
        self.text = text
        plain = Phrases.plain(text)
    }

    private func has(_ phrases: Phrases) -> Bool { phrases.occur(in: plain) }

    /// Whether it names a date, a name, money or a balance.
    var isKnown: Bool { isDate || nameRank != nil || namesMoney || isBalance }

    // MARK: Dates

    var isDate: Bool { has(Words.date) }

    /// Nil if this is no date.
    var dateRank: DateRank? {
        guard isDate else { return nil }
        if has(Words.recordDate) { return .record }
        if has(Words.lateDate) { return .value }
        return has(Words.purchaseDate) ? .purchase : .booking
    }

    // MARK: Money

    var isBalance: Bool { has(Words.balance) }
    var isAvailable: Bool { has(Words.available) }
    var isBilled: Bool { has(Words.billed) }
    var isForeign: Bool { has(Words.foreign) }
    var isForeignAmount: Bool { isForeign && has(Words.amount) }
    var isFee: Bool { has(Words.fee) && !has(Words.afterFees) }
    var isCurrency: Bool { has(Words.currency) && !isBalance }
    var namesMoney: Bool { isAmount || isOut || isIn }

    /// Whether nothing in it speaks against its being what the account was charged.
    var couldBeMoney: Bool {
        guard !isBalance, !isForeign else { return false }
        return !(has(Words.fee) || has(Words.otherNumber)) || has(Words.afterFees)
    }

    var isOut: Bool { couldBeMoney && has(Words.moneyOut) && !namesBothWays }

    var isIn: Bool {
        // In the middle of a heading, "in" is a preposition, as in "Amount in EUR".
        let saysIn = has(Words.moneyIn) || plain.hasPrefix(" in ") || plain.hasSuffix(" in ")
        return saysIn && couldBeMoney && !has(Words.moneyOut) && !namesBothWays
    }

    /// Whether it names money out and money in, as "Debit/Credit" and "Soll/Haben" do.
    var namesBothWays: Bool { has(Words.outAndIn) || has(Words.moneyOut) && has(Words.moneyIn) }

    /// Whether it names one column for money both ways, as "Amount" and "Debit/Credit" do.
    private var isAmount: Bool {
        let saysAmount = has(Words.amount) || namesBothWays
        return saysAmount && couldBeMoney && !isOut && !isIn
    }

    /// Higher for what the account was charged. Nil if this is no amount.
    ///
    /// Saying so counts most. Naming a currency comes next, above all that of the account. A word
    /// such as "total" counts a little against it.
    func amountRank(in accountCurrency: Currency?) -> Int? {
        guard isAmount else { return nil }
        var rank = 0
        if isBilled { rank += 4 }
        if let currency { rank += currency == accountCurrency ? 3 : 2 }
        if has(Words.vagueAmount) { rank -= 1 }
        return rank
    }

    /// The currency in a heading such as "Amount (EUR)". Of several words the first is passed over,
    /// and so is any that is not in capitals, since "All" and "Top" are codes too.
    var currency: Currency? {
        let words = text.split { !$0.isLetter && !$0.isCurrencySymbol }.map(String.init)
        if words.dropFirst().contains(where: { Self.namesOfEuro.contains($0.lowercased()) }) {
            return Currency("EUR")
        }
        for word in words.dropFirst(words.count > 1 ? 1 : 0) where word == word.uppercased() {
            if let currency = CurrencySigns.currency(for: word) { return currency }
            // As in "CAD$".
            if word.hasSuffix("$"), let currency = CurrencySigns.currency(for: "\(word.dropLast())")
            {
                return currency
            }
        }
        return nil
    }

    // MARK: Texts

    var isPayer: Bool { has(Words.payer) && !has(Words.identifier) }
    var isAnyName: Bool { has(Words.anyName) && plain.split(separator: " ").count == 1 }
    var isAccountNumber: Bool { has(Words.accountNumber) && !isBalance }
    var isNotes: Bool { has(Words.notes) && !has(Words.identifier) }
    var isCategory: Bool { has(Words.category) && !isSubcategory }
    var isSubcategory: Bool { has(Words.subcategory) }
    var isStatus: Bool { has(Words.status) }
    var isTags: Bool { Words.tags.contains(Field.key(text)) }
    var isAccount: Bool { Words.account.contains(Field.key(text)) }

    /// Whether it names the bank's type of transaction. "Details" alone is a description.
    var isType: Bool { has(Words.type) && plain != " details " }
    var isDetails: Bool { plain == " transaction details " }

    /// Nil if this is neither the other party nor a description.
    var nameRank: NameRank? {
        guard !has(Words.identifier), !has(Words.category), !isType, !isDate else { return nil }
        if has(Words.payee) { return .party }
        return has(Words.description) ? .description : nil
    }

    // MARK: The sort of account

    var suggestsCard: Bool { has(Words.card) }
    var suggestsBankAccount: Bool { isBalance || has(Words.bankAccount) }
}
