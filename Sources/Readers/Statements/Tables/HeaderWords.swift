import Ledger

/// What a column's heading suggests, going by the words for money, dates and payees in many languages.
struct HeaderWords {
    private static let date = Phrases(
        "date datum data| fecha dato| |dag| |day| tag| paiva tarih tanggal ngay kuupaev wertstellung valuta| |buchung| posted |created_on| |created_at| |time| timestamp дата 日期 时间 時間 日付 利用日 取引日 年月日 일자 일시 날짜 תאריך ημερομηνια"
    )
    private static let purchaseDate = Phrases(
        "trans purchase beleg umsatz kauf proved verrichting operac operat operaz achat compra started authori txn |tran| операц 交易 利用 取引"
    )
    private static let lateDate = Phrases(
        "valu valeur valor wertstellung rente interest |due| settle clear verreken statement abrechnung"
    )
    private static let amount = Phrases(
        "amount |amt| betrag umsatz montant importe importo bedrag |valor| monto castka ciastka objem suma| kwota osszeg belopp beløp beløb maara summa |sum| tutar iznos |value| |gross| |net| |total| cantidad jumlah сумма сума 金额 金額 금액 סכום ποσο"
    )
    private static let billed = Phrases(
        "billing billed buchungs zauct settle abrechnung account_currency счета 入账")
    private static let foreign = Phrases(
        "origin foreign fremd ursprung puvodni oorspr etranger extranjer 原币 現地")
    private static let notMoney = Phrases(
        "|fee| |fees| gebuhr kosten poplatek commission frais |rate| kurs koers |tax| |vat| number nummer numero |no| |nr| |id| |ref limit round округлен points cashback date datum"
    )
    private static let balance = Phrases(
        "balance |bal| saldo solde kontostand disponible zustatek zostatok egyenleg bakiye остаток баланс 余额 餘額 残高 잔액 יתרה"
    )
    private static let out = Phrases(
        "debit debet withdraw |out| outflow |soll| ausgang ausgabe belastung |af| |cargo addebit uscite obciaz |ut| uttag |charge spent |dr| uscita |saida| |saidas| |ud| hævet borc расход списан 支出 出金 支払 引出 출금 חובה"
    )
    private static let received = Phrases(
        "credit kredit deposit paid_in money_in inflow |haben| eingang einnahme gutschrift |bij| abono ingreso entrate uznani |inn| insattning received |cr| lodg |entrada indsat alacak приход зачислен поступлен 收入 存入 入金 預入 預り 預かり 입금 זכות"
    )
    private static let payee = Phrases(
        "payee merchant counterpart counter_party partner beneficia empfanger empfaenger begunstigt beguenstigt auftraggeber handelaar tegenpartij |naam| |name| protiuctu kontrahent odbiorca mottagare mottaker saaja comercio estabelecimento vendor recipient 对手 对方 商户 店名 利用先 가맹점"
    )
    private static let payer = Phrases(
        "|payer source_name sender zahlungspflichtig auftraggeber avsandare avsender afsender maksaja nadawca ordenante"
    )
    private static let fee = Phrases("|fee| |fees| gebuhr poplatek commission frais")
    private static let description = Phrases(
        "descri narrati details particulars beschreibung libell omschrijving concepto causale historico lancamento |text tekst popis |opis tytul rubrik forklaring selitys |label| aciklama acıklama |title| описание назначение 摘要 内容 商品 说明 적요 내용"
    )
    private static let notes = Phrases(
        "memo |note reference verwendungszweck mededeling toelichting zprava poznamka remark comment message communication 备注 備考 メモ"
    )
    private static let identifier = Phrases(
        "iban |bic| |blz| number nummer numero cislo |no| |nr| |id| account konto| rekening holder member card_name 账号"
    )
    private static let currency = Phrases(
        "currency |ccy| wahrung waehrung devise |munt |mena| |monn| monnaie moneda moeda divisa deviza waluta valuta валюта 货币 币种 幣別 通貨"
    )
    private static let category = Phrases("categor kategor категория 分类 分類")
    private static let subcategory = Phrases("subcategor sub_categor unterkategor sous_categor")
    private static let status = Phrases(
        "status |state| statut estado |stato| situacao статус 状态 狀態")
    private static let type = Phrases(
        "type| |typ| tipo| buchungstext umsatzart vorgang mutatiesoort |details|")
    private static let card = Phrases("card karte kaart carte tarjeta cartao")
    private static let bank = Phrases(
        "iban |blz| sort_code |bsb| tegenrekening protiuctu verwendungszweck")

    private let text: String
    private let plain: String

    init(_ text: String) {
        self.text = text
        plain = Phrases.plain(text)
    }

    private func has(_ phrases: Phrases) -> Bool { phrases.occur(in: plain) }

    var isBalance: Bool { has(Self.balance) }
    var isForeign: Bool { has(Self.foreign) }
    var isCurrency: Bool { has(Self.currency) && !isBalance }
    var isCategory: Bool { has(Self.category) && !isSubcategory }
    var isSubcategory: Bool { has(Self.subcategory) }
    var isPayer: Bool { has(Self.payer) && !has(Self.identifier) }
    var isFee: Bool { has(Self.fee) && !isAfterFees }
    private var isAfterFees: Bool { plain.contains(" after fee") }
    var isKnown: Bool { dateRank != nil || nameRank != nil || namesMoney || isBalance }
    var isStatus: Bool { has(Self.status) }
    var isType: Bool { has(Self.type) && plain != " details " }
    var isNotes: Bool { has(Self.notes) && !has(Self.identifier) }
    var suggestsCard: Bool { has(Self.card) }
    var suggestsBankAccount: Bool { isBalance || has(Self.bank) }
    var isOut: Bool { couldBeMoney && has(Self.out) && !has(Self.received) }
    var isIn: Bool {
        couldBeMoney && (has(Self.received) || plain.hasPrefix(" in ") || plain.hasSuffix(" in "))
            && !has(Self.out)
    }
    var isForeignAmount: Bool { isForeign && has(Self.amount) }
    var couldBeMoney: Bool { !isBalance && !isForeign && (!has(Self.notMoney) || isAfterFees) }
    var namesMoney: Bool { amountRank(in: nil) != nil || isOut || isIn }

    /// Higher for the day of the purchase than for that of its booking or value. Nil if this is no date.
    var dateRank: Int? {
        !has(Self.date) ? nil : has(Self.lateDate) ? 0 : has(Self.purchaseDate) ? 2 : 1
    }

    /// Higher for what the account was charged. Nil if this is no amount.
    func amountRank(in site: Currency?) -> Int? {
        guard couldBeMoney, !isOut, !isIn, has(Self.amount) || (has(Self.out) && has(Self.received))
        else { return nil }
        let isVague = [" net ", " total ", " value "].contains(where: plain.contains)
        return (has(Self.billed) ? 4 : 0) + (currency == nil ? 0 : currency == site ? 3 : 2)
            - (isVague ? 1 : 0)
    }

    /// Higher for the other party than for a description. Nil if this is neither.
    var nameRank: Int? {
        guard !has(Self.identifier), !has(Self.category), !has(Self.type) || plain == " details ",
            dateRank == nil
        else { return nil }
        return has(Self.payee) ? 2 : has(Self.description) ? 1 : nil
    }

    /// The currency in a heading such as "Amount (EUR)".
    var currency: Currency? {
        let words = text.split { !$0.isLetter && !$0.isCurrencySymbol }.map(String.init)
        if words.dropFirst().contains(where: {
            ["euro", "euros", "euroa"].contains($0.lowercased())
        }) {
            return Currency("EUR")
        }
        return words.dropFirst(words.count > 1 ? 1 : 0).lazy.filter { $0 == $0.uppercased() }
            .compactMap {
                CurrencySigns.currency(for: $0)
                    ?? ($0.hasSuffix("$")
                        ? CurrencySigns.currency(for: String($0.dropLast())) : nil)
            }.first
    }
}
