import Support

/// The words that mark a row as something other than a booked transaction.
enum RowWords {
    enum BalanceKind {
        case opening, closing, other
    }

    /// To count in a dated row, a word of these three needs its start in `balanceStems`, unless it
    /// is in an East Asian script.
    private static let openings = Phrases(
        "opening_balance beginning_balance starting_balance previous_balance initial_balance",
        "start_balance old_balance last_month_s_balance previous_statement_balance",
        "anfangssaldo startsaldo alter_saldo alter_kontostand beginsaldo vorig_saldo oud_saldo",
        "saldo_anterior saldo_inicial saldo_iniziale ancien_solde solde_initial solde_precedent",
        "solde_en_debut входящий_остаток остаток_на_начало баланс_на_начало 期初余额")
    private static let closings = Phrases(
        "closing_balance ending_balance end_balance final_balance",
        "endsaldo schlusssaldo neuer_saldo neuer_kontostand eindsaldo nieuw_saldo",
        "saldo_final nouveau_solde solde_final solde_en_fin",
        "исходящий_остаток остаток_на_конец баланс_на_конец 期末余额")
    private static let interimBalances = Phrases(
        "balance_brought balance_carried balance_forward balance_b_f balance_c_f",
        "saldo_do_dia s_a_l_d_o tagessaldo 繰越")
    /// Closes a statement, but in a row that is a shop.
    private static let newBalance = Phrases("new_balance statement_balance current_balance")
    /// Words that make a balance when they are all of the text.
    private static let bareBalances = ["saldo", "solde", "kontostand"].map(Phrases.plain)
    private static let balanceStems = ["bal", "sald", "sold", "kont", "s a l"].map {
        Array($0.utf8)
    }
    /// In bytes. A longer text describes a transaction.
    private static let longestBalance = 59

    private static let totals = Phrases(
        "total |sum| balance", "summe saldo kontostand totaal solde suma итого 合计 合計 总计")
    private static let pending = Phrases(
        "pending reserv authorization authorisation |hold| processing unposted",
        "vorgemerkt |offen| in_behandeling venter",  // Germanic
        "en_attente pendiente pendente",  // Romance
        "varaus blokada обработке")
    private static let failed = Phrases(
        "declined reverted failed cancel denied rejected",
        "storniert abgelehnt отклон 交易关闭 失败")
    private static let booked = Phrases("|booked| |posted| |cleared| |completed| gebucht")
    private static let refunds = Phrases("refund 退款")
    /// How banks name the way that a payment was made.
    private static let paymentTypes = Phrases(
        "card_purchase card_payment debit_card standing_order direct_debit faster_payment",
        "bank_transfer bill_payment online_transfer direct_credit bank_credit cash_withdrawal",
        "contactless |pos| |ach| |bacs| |atm| |sepa| point_of_sale",
        "lastschrift uberweisung dauerauftrag kartenzahlung gutschrift incasso betaalautomaat",
        "overschrijving prelevement virement paiement_par_carte bonifico transferencia",
        "消费 转账 汇款 快捷支付 在线支付")
    /// These are types only beside those, since they are categories as well.
    private static let plainTypes = CellWords.set(
        "transfer payment purchase deposit withdrawal credit debit fee interest cheque check",
        "refund cash other 还款")
    private static let neutral = CellWords.set("/ 不计收支 其他")

    static func isPending(_ text: String) -> Bool { pending.occur(in: Phrases.plain(text)) }
    static func hasFailed(_ text: String) -> Bool { failed.occur(in: Phrases.plain(text)) }

    /// Whether a text starts like "Pending transactions".
    static func titlesPendingRows(_ text: String) -> Bool {
        pending.occur(in: Phrases.plain(text), withinFirst: 1)
    }

    /// Whether a cell says in a word or two that its row is booked or pending.
    static func isStatus(_ text: String) -> Bool {
        guard text.split(separator: " ").count <= 2 else { return false }
        let plain = Phrases.plain(text)
        return booked.occur(in: plain) || pending.occur(in: plain)
    }

    static func isRefund(_ text: String) -> Bool { refunds.occur(in: Phrases.plain(text)) }

    /// Whether nearly all of these cells name a way to pay, such as "Standing Order".
    static func arePaymentTypes(_ cells: [String]) -> Bool {
        let mostWords = 4
        let types = Set(cells).filter { cell in
            let plain = Phrases.plain(cell)
            return plain.split(separator: " ").count <= mostWords
                && !cell.contains(where: \.isNumber)
                && paymentTypes.occur(in: plain)
        }
        let typed = cells.count { types.contains($0) || plainTypes.contains(CellWords.plain($0)) }
        return !types.isEmpty && typed * 5 >= cells.count * 4
    }

    /// Whether a direction's cell says that the money went neither out nor in.
    static func isNeutral(_ text: String) -> Bool { neutral.contains(text) }

    /// Whether the text of an undated row makes it a total or a balance, as no text at all does.
    static func isTotal(_ text: String) -> Bool {
        let plain = Phrases.plain(text)
        return plain.trimmed.isEmpty || totals.occur(in: plain) || balanceKind(of: text) != nil
    }

    /// Which balance a label names, if it names one. Unlike `isBalance`, this is for a text that is
    /// known to be no transaction's.
    static func balanceKind(of label: String) -> BalanceKind? {
        let plain = Phrases.plain(label)
        if openings.occur(in: plain) { return .opening }
        if closings.occur(in: plain) || newBalance.occur(in: plain) { return .closing }
        return interimBalances.occur(in: plain) || HeaderWords(label).isBalance ? .other : nil
    }

    /// Whether a dated row's text makes it a balance. "Interest on previous balance" does not.
    static func isBalance(_ text: String) -> Bool {
        guard mayBeBalance(text) else { return false }
        let plain = Phrases.plain(text)
        let isNamed = [openings, closings, interimBalances].contains { phrases in
            phrases.occur(in: plain, withinFirst: 2)
        }
        return isNamed || bareBalances.contains(plain)
    }

    /// `isBalance` runs for every distinct name, so this turns most away before they are folded.
    private static func mayBeBalance(_ text: String) -> Bool {
        let firstEastAsianByte: UInt8 = 0xE3
        let lowerCaseBit: UInt8 = 0x20
        guard text.utf8.count <= longestBalance else { return false }
        if text.utf8.contains(where: { $0 >= firstEastAsianByte }) { return true }
        let bytes = text.utf8.map { $0 | lowerCaseBit }
        return bytes.indices.contains { start in
            balanceStems.contains { stem in
                stem[0] == bytes[start] && bytes[start...].starts(with: stem)
            }
        }
    }
}
