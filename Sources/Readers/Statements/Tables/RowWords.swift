import Support

/// The words that mark a row as something other than a booked transaction.
enum RowWords {
    private static let balances = Phrases(
        """
        opening_balance closing_balance beginning_balance ending_balance starting_balance previous_balance balance_brought
        balance_carried balance_forward balance_b_f balance_c_f anfangssaldo endsaldo alter_kontostand neuer_kontostand
        saldo_anterior saldo_inicial saldo_final saldo_iniziale saldo_do_dia ancien_solde nouveau_solde solde_initial beginsaldo
        eindsaldo s_a_l_d_o 期初余额 期末余额 繰越
        """)
    private static let balanceStems = ["bal", "sald", "sold", "kont", "s a l"].map {
        Array($0.utf8)
    }
    private static let totals = Phrases(
        "total summe |sum| balance saldo solde kontostand totaal suma итого 合计 合計 总计")
    private static let pending = Phrases(
        """
        pending vorgemerkt |offen| reserv en_attente pendiente pendente in_behandeling authorization authorisation |hold|
        processing unposted venter varaus blokada обработке
        """)
    private static let failed = Phrases(
        "declined reverted failed cancel denied rejected storniert abgelehnt отклон 交易关闭 失败")
    private static let booked = Phrases("gebucht |booked| |posted| |cleared| |completed|")

    static func isPending(_ text: String) -> Bool { pending.occur(in: Phrases.plain(text)) }
    static func hasFailed(_ text: String) -> Bool { failed.occur(in: Phrases.plain(text)) }
    static func titlesPendingRows(_ text: String) -> Bool {
        pending.occur(in: Phrases.plain(text), withinFirst: 1)
    }

    static func isStatus(_ text: String) -> Bool {
        guard text.split(separator: " ").count <= 2 else { return false }
        let plain = Phrases.plain(text)
        return booked.occur(in: plain) || pending.occur(in: plain)
    }

    /// Whether a direction's cell says that the money went neither out nor in.
    static func isNeutral(_ text: String) -> Bool { ["/", "不计收支", "其他"].contains(text) }

    static func isTotal(_ text: String) -> Bool {
        let plain = Phrases.plain(text)
        return plain.trimmed.isEmpty || totals.occur(in: plain) || balances.occur(in: plain)
    }

    /// Whether a dated row's text makes it a balance. "Interest on previous balance" does not.
    static func isBalance(_ text: String) -> Bool {
        // This runs for every distinct name, so most are turned away before they are folded.
        guard text.utf8.count < 60 else { return false }
        let bytes = text.utf8.map { $0 | 0x20 }
        let isLikely =
            text.utf8.contains { $0 >= 0xE3 }
            || bytes.indices.contains { index in
                balanceStems.contains { $0[0] == bytes[index] && bytes[index...].starts(with: $0) }
            }
        guard isLikely else { return false }
        let plain = Phrases.plain(text)
        return balances.occur(in: plain, withinFirst: 2)
            || [" saldo ", " solde ", " kontostand "].contains(plain)
    }
}
