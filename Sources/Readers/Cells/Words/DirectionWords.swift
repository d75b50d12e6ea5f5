/// Every way to write which way money goes, other than a minus or brackets. A word added here is
/// read in statements and in tables alike.
enum DirectionWords {
    // MARK: Beside an amount, as in "20.00 CR"

    private static let outMarks = CellWords.set("DR DB D S")
    private static let inMarks = CellWords.set("CR C H")

    // MARK: As a whole cell, exactly

    /// Signs in a column of their own.
    static let signs: [String: MoneyDirection] = ["-": .moneyOut, "+": .moneyIn]
    /// "K" for Kredit. It may well be a code for something else, so it gives no row a kind.
    private static let initials: [String: MoneyDirection] = ["K": .moneyIn]

    // MARK: As a whole cell, without case or accents

    /// No word is in two of these.
    private static let movements: [Movement: Set<String>] = [
        .expense: CellWords.set(
            "expense expenses exp spending spend spent purchase",
            "ausgabe uitgave depense gasto despesa"),
        .income: CellWords.set(
            "income incomes inc earning earnings revenue",
            "einnahme inkomsten revenu ingreso receita"),
        .refund: CellWords.set("refund refunds return reimbursement 退款"),
        .transfer: CellWords.set("transfer transfers umbuchung 不计收支"),
        .moneyOut: CellWords.set(
            "debit dr d db dbit withdrawal out outflow outgoing",
            "soll s af debet",  // Germanic
            "debito cargo saida uscita addebito",  // Romance
            "支出 支 出金 借"),
        .moneyIn: CellWords.set(
            "credit cr c crdt deposit in inflow incoming",
            "haben h bij kredit",  // Germanic
            "credito abono entrada entrata accredito",  // Romance
            "收入 収入 收 入金 贷"),
    ]

    // MARK: Among other words, in a bank's type of transaction such as "POS Debit"

    private static let outTypes = Phrases(
        "debit purchase sale withdrawal card_payment",
        "lastschrift belastung abbuchung kartenzahlung prelevement achat compra")
    private static let inTypes = Phrases(
        "credit deposit refund return topup", "gutschrift eingang bijschrijving ingreso")

    // MARK: Among other words, in a description. These must mean one thing only

    private static let outPhrases = Phrases(
        "atm_withdrawal cash_withdrawal pos_purchase card_purchase interest_charge annual_fee")
    private static let inPhrases = Phrases(
        "thank_you payment_received salary payroll interest_earned interest_paid",
        "zinsertrag habenzinsen interets_acquis |virement_de| virement_recu",
        "gehalt zahlung_erhalten salaire nomina 工资 退款 还款 返现 现金奖励")

    // MARK: Looking words up

    /// What a word in capitals means beside an amount.
    static func direction(ofMark word: String) -> MoneyDirection? {
        if outMarks.contains(word) { return .moneyOut }
        return inMarks.contains(word) ? .moneyIn : nil
    }

    /// What a cell that holds one word says about a row's money.
    static func movement(_ text: String) -> Movement? {
        let word = CellWords.plain(text)
        return movements.first { $0.value.contains(word) }?.key
    }

    /// The direction that a cell gives in one word or sign.
    static func direction(ofWord text: String) -> MoneyDirection? {
        signs[text] ?? initials[text] ?? movement(text)?.direction
    }

    /// The direction that a cell gives in one word or sign, or else as a type of transaction.
    static func direction(ofWordOrType text: String) -> MoneyDirection? {
        direction(ofWord: text) ?? (movement(text) == nil ? direction(inType: text) : nil)
    }

    static func direction(inType text: String) -> MoneyDirection? {
        direction(in: text, out: outTypes, received: inTypes)
    }

    static func direction(inDescription text: String) -> MoneyDirection? {
        direction(in: text, out: outPhrases, received: inPhrases)
    }

    /// Nil if the text has phrases of neither sort, or of both.
    private static func direction(in text: String, out: Phrases, received: Phrases)
        -> MoneyDirection?
    {
        let plain = Phrases.plain(text).replacing("credit card", with: "")
        let saysOut = out.occur(in: plain)
        let saysIn = received.occur(in: plain)
        guard saysOut != saysIn else { return nil }
        return saysOut ? .moneyOut : .moneyIn
    }
}
