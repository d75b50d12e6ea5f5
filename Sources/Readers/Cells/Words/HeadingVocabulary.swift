/// The words that headings hold, in the languages of the banks. A word added here is read in
/// statements, and in tables for which `UsualNames` finds no date and amount. `Phrases` explains
/// `_` and `|`, and `HeaderWords` weighs them.
enum HeadingVocabulary {
    // MARK: Dates

    static let date = Phrases(
        "date |day| posted |created_on| |created_at| |time| timestamp",
        "datum tag| |buchung| wertstellung valuta| dato| |dag|",  // Germanic
        "data| fecha",  // Romance
        "paiva kuupaev tarih tanggal ngay",
        "дата ημερομηνια תאריך",
        "日期 时间 時間 日付 利用日 取引日 年月日 일자 일시 날짜")

    /// Makes a date that of the purchase.
    static let purchaseDate = Phrases(
        "trans |tran| txn purchase started authori",
        "beleg umsatz kauf verrichting",  // Germanic
        "operac operat operaz achat compra",  // Romance
        "proved операц 交易 利用 取引")

    /// Makes a date one that comes after the booking.
    static let lateDate = Phrases(
        "valu interest |due| settle clear statement",
        "wertstellung abrechnung rente verreken",  // Germanic
        "valeur valor")  // Romance

    /// Makes a date one of a record or an agreement, and not of the payment.
    static let recordDate = Phrases(
        "created updated modified mandat machtiging birth expir import export")

    // MARK: Money

    static let amount = Phrases(
        "amount |amt| |sum| |value| |gross| |net| |total|",
        "betrag umsatz bedrag belopp beløp beløb summa",  // Germanic
        "montant importe importo |valor| monto cantidad",  // Romance
        "castka ciastka objem suma| kwota iznos сумма сума",  // Slavic
        "osszeg maara tutar jumlah",
        "ποσο סכום 金额 金額 금액")

    /// Words for an amount that may as well head a sum of other columns.
    static let vagueAmount = Phrases("|net| |total| |value|")

    /// Makes an amount the one that the account was charged.
    static let billed = Phrases(
        "billing billed settle account_currency card_currency",
        "buchungs abrechnung zauct счета карты картки рахунку 入账 记账 结算")

    /// Makes an amount, or a currency, the one that was paid abroad.
    static let foreign = Phrases(
        "origin foreign", "fremd ursprung oorspr etranger extranjer puvodni 原币 現地")

    static let moneyOut = Phrases(
        "debit withdraw |out| outflow |charge spent |dr|",
        "debet |soll| ausgang ausgabe belastung |af| |ut| uttag |ud| hævet",  // Germanic
        "|cargo addebit uscite uscita |saida| |saidas|",  // Romance
        "obciaz расход списан",  // Slavic
        "borc חובה 支出 出金 支払 引出 取出 출금")

    static let moneyIn = Phrases(
        "credit deposit paid_in money_in inflow received |cr| lodg",
        "kredit |haben| eingang einnahme gutschrift |bij| |inn| insattning indsat",  // Germanic
        "abono ingreso entrate |entrada",  // Romance
        "uznani приход зачислен поступлен",  // Slavic
        "alacak זכות 收入 存入 入金 預入 預り 預かり 입금")

    /// Names both ways in one word.
    static let outAndIn = Phrases("入出金 收支 입출금")

    static let balance = Phrases(
        "balance |bal|",
        "saldo kontostand solde disponible",
        "zustatek zostatok остаток залишок баланс",  // Slavic
        "egyenleg bakiye יתרה 余额 餘額 残高 잔액")

    /// Makes a balance one that counts credit or pending rows, and so proves nothing.
    static let available = Phrases("avail verfugbar disponib beschikbaar доступ 可用")

    static let fee = Phrases("|fee| |fees| commission", "gebuhr frais poplatek")

    /// Makes an amount the whole of it, though its heading speaks of fees.
    static let afterFees = Phrases("|after_fee")

    /// Like a fee, these head numbers that are not the amount.
    static let otherNumber = Phrases(
        "|rate| |tax| |vat| number |no| |nr| |id| |ref limit round points cashback date",
        "kosten kurs koers nummer datum numero округлен")

    static let currency = Phrases(
        "currency |ccy|",
        "wahrung waehrung |munt valuta",  // Germanic
        "devise |monn| monnaie moneda moeda divisa",  // Romance
        "|mena| waluta валюта",  // Slavic
        "deviza 货币 币种 币别 幣別 幣種 通貨")

    // MARK: Names and notes

    static let payee = Phrases(
        "payee merchant vendor recipient counterpart counter_party partner beneficia |name|",
        "empfanger empfaenger begunstigt beguenstigt auftraggeber",  // German
        "handelaar tegenpartij |naam| mottagare mottaker",  // Dutch and Nordic
        "comercio estabelecimento",  // Romance
        "protiuctu kontrahent odbiorca",  // Slavic
        "saaja 对手 对方 商户 场所 店名 利用先 가맹점")

    /// Of the headings for a payee, those that may as well head the account's holder.
    static let anyName = Phrases("|name| |naam|")

    static let payer = Phrases(
        "|payer source_name sender",
        "zahlungspflichtig auftraggeber avsandare avsender afsender",  // Germanic
        "ordenante nadawca maksaja")

    static let description = Phrases(
        "descri |desc| |descr| narrati details particulars |text |label| |title| |activity|",
        "beschreibung omschrijving tekst rubrik forklaring",  // Germanic
        "libell concepto causale historico lancamento",  // Romance
        "popis |opis tytul описание назначение",  // Slavic
        "selitys aciklama acıklama",
        "摘要 内容 商品 说明 적요 내용")

    static let notes = Phrases(
        "memo |note reference remark comment message communication",
        "verwendungszweck |vwz| mededeling toelichting",  // Germanic
        "zprava poznamka",  // Slavic
        "备注 附言 備考 メモ")

    /// Makes a name or a reference that of an account or its holder, which describes no row.
    static let identifier = Phrases(
        "iban |bic| number |no| |nr| |id| account holder member card_name customer_name",
        "mandat creditor_id glaubiger glaeubiger",
        "|blz| nummer konto| rekening numero cislo 账号")

    // MARK: Labels

    static let category = Phrases("categor kategor категория 分类 分類")
    static let subcategory = Phrases("subcategor sub_categor unterkategor sous_categor")
    static let status = Phrases("status |state|", "statut estado |stato| situacao статус 状态 狀態")

    /// The bank's own type of transaction.
    static let type = Phrases(
        "type| |details|", "|typ| buchungstext umsatzart buchungsart vorgang mutatiesoort tipo|",
        "类型")

    /// Heads the number of an account or a card.
    static let accountNumber = Phrases(
        "iban account card_n", "konto rekening compte cuenta conta| conto| uctu rachun 账号 卡号")

    /// These two are whole headings, as `Field.key` spells them.
    static let tags = CellWords.set("tags labels")
    static let account = CellWords.set("account accountname")

    // MARK: Signs of what sort of account a file is from

    static let card = Phrases("card karte kaart carte tarjeta cartao")
    static let bankAccount = Phrases(
        "iban sort_code |bsb|", "|blz| verwendungszweck tegenrekening protiuctu")
}
