import Support

/// The words that mark a row as something other than a booked transaction.
enum RowWords {
    /// A word added here needs its start in `balanceStems`, unless it is in an East Asian script.
    private static let balances = Phrases(
        "opening_balance closing_balance beginning_balance ending_balance starting_balance",
        "previous_balance balance_brought balance_carried balance_forward balance_b_f balance_c_f",
        "anfangssaldo endsaldo alter_kontostand neuer_kontostand beginsaldo eindsaldo",
        "saldo_anterior saldo_inicial saldo_final saldo_iniziale saldo_do_dia s_a_l_d_o",
        "ancien_solde nouveau_solde solde_initial",
        "期初余额 期末余额 繰越")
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

    /// Whether a direction's cell says that the money went neither out nor in.
    static func isNeutral(_ text: String) -> Bool { neutral.contains(text) }

    /// Whether the text of an undated row makes it a total or a balance, as no text at all does.
    static func isTotal(_ text: String) -> Bool {
        let plain = Phrases.plain(text)
        return plain.trimmed.isEmpty || totals.occur(in: plain) || balances.occur(in: plain)
    }

    /// Whether a dated row's text makes it a balance. "Interest on previous balance" does not.
    static func isBalance(_ text: String) -> Bool {
        guard mayBeBalance(text) else { return false }
        let plain = Phrases.plain(text)
        return balances.occur(in: plain, withinFirst: 2) || bareBalances.contains(plain)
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
