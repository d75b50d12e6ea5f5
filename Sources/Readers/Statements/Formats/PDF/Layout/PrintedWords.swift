/// The words of titles and labels in a PDF. They only guide the reading, which the sums must prove.
enum PrintedWords {
    /// Which way the rows under a title go.
    enum Way {
        case moneyOut, moneyIn
        /// Money out of a bank account, but into a card.
        case payments

        func direction(isDebt: Bool) -> MoneyDirection {
            self == .moneyIn || self == .payments && isDebt ? .moneyIn : .moneyOut
        }
    }

    private static let outTitles = Phrases(
        "withdrawal |debit purchase |checks| |cheques| |fee charge subtraction cash_advance money_out paid_out",
        "belastung ausgange retrait cargos")
    private static let inTitles = Phrases(
        "deposit addition |credits| refund interest_paid interest_earned money_in paid_in",
        "gutschrift eingange abonos")
    private static let payments = Phrases("|payment")
    /// Beside the words for a total: a sum that is taken from one page to the next.
    private static let carried = Phrases(
        "forward |ubertrag| |report| reporter| |transport| suma_y_sigue riporto")
    private static let card = Phrases(
        "minimum_payment minimum_due minimum_amount_due credit_limit credit_line payment_due credit_card",
        "kreditkart creditcard carte_de_credit tarjeta_de_credito cartao_de_credito carta_di_credito"
    )

    /// Nil for a title that names neither way, or both.
    static func way(ofTitle title: String) -> Way? {
        let plain = Phrases.plain(title)
        switch (outTitles.occur(in: plain), inTitles.occur(in: plain)) {
        case (true, false): return .moneyOut
        case (false, true): return .moneyIn
        case (false, false): return payments.occur(in: plain) ? .payments : nil
        case (true, true): return nil
        }
    }

    static func mayBeSum(_ label: String, isDated: Bool) -> Bool {
        !label.isEmpty && RowWords.isTotal(label)
            || !isDated && carried.occur(in: Phrases.plain(label))
    }

    static func suggestsCard(_ text: String) -> Bool { card.occur(in: Phrases.plain(text)) }
}
