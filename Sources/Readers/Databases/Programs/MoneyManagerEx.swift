import Ledger

/// A Money Manager Ex file. Versions differ in their columns and do not always say so, so columns are probed.
enum MoneyManagerEx: DatabaseKind {
    static func recognises(_ schema: Schema, in connection: Connection) -> Bool {
        schema.has("CHECKINGACCOUNT_V1", "ACCOUNTLIST_V1", "CATEGORY_V1", "PAYEE_V1")
    }

    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents {
        var contents = try DatabaseContents(
            program: "Money Manager Ex", query: query(for: schema), in: connection)
        let parent = schema.column("PARENTID", of: "CATEGORY_V1", as: "c")
        let categories = NameTable.paths(
            try connection.rows("SELECT CATEGID, CATEGNAME, \(parent) FROM CATEGORY_V1 c"))
        contents.table[.category] = contents.table[.category]?.mapTexts { categories[$0] }

        let base = try connection.values(
            "SELECT CURRENCY_SYMBOL FROM CURRENCYFORMATS_V1 JOIN INFOTABLE_V1 ON INFONAME = 'BASECURRENCYID' AND INFOVALUE + 0 = CURRENCYID"
        )
        contents.currency = base.first.flatMap(Currency.init)
        let history =
            try !schema.has("CURRENCYHISTORY_V1")
            ? []
            : quotes(
                "SELECT CURRENCY_SYMBOL, CURRVALUE, CURRDATE FROM CURRENCYHISTORY_V1 JOIN CURRENCYFORMATS_V1 USING (CURRENCYID)",
                connection)
        let quoted = Set(history.map(\.code))
        let fixed = try quotes(
            "SELECT CURRENCY_SYMBOL, BASECONVRATE, NULL FROM CURRENCYFORMATS_V1", connection
        )
        .filter { !quoted.contains($0.code) }
        contents.rates = ExchangeRates(history + fixed, base: contents.currency?.code)
        contents.doubtfulRates = fixed.filter { $0.rate == Fraction(1) && $0.code != base.first }
            .map(\.code)
        return contents
    }

    private static func quotes(_ sql: String, _ connection: Connection) throws -> [ExchangeRates
        .Quote]
    {
        try connection.rows(sql).compactMap { row in
            guard let code = row[0], let rate = row[1].flatMap({ DecimalNumber($0) }) else {
                return nil
            }
            return ExchangeRates.Quote(
                code: code, day: row[2].flatMap(Day.init(yearFirst:)) ?? .undated,
                rate: Fraction(rate))
        }
    }

    /// A transaction's split lines count in its place. Categories do not say what is income, so deposits have no kind.
    private static func query(for schema: Schema) -> String {
        func own(_ column: String) -> String {
            schema.column(column, of: "CHECKINGACCOUNT_V1", as: "t")
        }
        func split(_ column: String) -> String {
            schema.column(column, of: "SPLITTRANSACTIONS_V1", as: "s")
        }
        let subcategory =
            schema.has("SUBCATEGORY_V1")
            ? "(SELECT SUBCATEGNAME FROM SUBCATEGORY_V1 WHERE SUBCATEGID = coalesce(\(split("SUBCATEGID")), \(own("SUBCATEGID"))))"
            : "NULL"
        let tags =
            !schema.has("TAGLINK_V1", "TAG_V1")
            ? "NULL"
            : """
            (SELECT group_concat(TAGNAME, char(31)) FROM TAGLINK_V1 JOIN TAG_V1 USING (TAGID)
                WHERE REFTYPE = 'Transaction' AND REFID = t.TRANSID OR REFTYPE = 'TransactionSplit' AND REFID = s.SPLITTRANSID)
            """
        return """
            SELECT coalesce(t.TRANSID || '.' || s.SPLITTRANSID, t.TRANSID) AS id, substr(TRANSDATE, 1, 10) AS date,
                nullif(substr(TRANSDATE, 12), '') AS time,
                coalesce(SPLITTRANSAMOUNT, TRANSAMOUNT) * CASE TRANSCODE WHEN 'Deposit' THEN -1 ELSE 1 END AS amount,
                CURRENCY_SYMBOL AS currency,
                CASE TRANSCODE WHEN 'Transfer' THEN target.ACCOUNTNAME ELSE PAYEENAME END AS name,
                coalesce(s.CATEGID, t.CATEGID) AS category, \(subcategory) AS subcategory,
                coalesce(nullif(\(split("NOTES")), ''), nullif(t.NOTES, '')) AS notes, a.ACCOUNTNAME AS account, \(tags) AS tags,
                CASE WHEN TRANSCODE = 'Transfer' OR TOACCOUNTID IN (32702, t.ACCOUNTID) THEN 'transfer'
                    WHEN TRANSCODE = 'Withdrawal' THEN 'expense' END AS kind,
                CASE WHEN \(own("DELETEDTIME")) <> '' THEN 'deleted' WHEN t.STATUS = 'V' THEN 'void' END AS reason
            FROM CHECKINGACCOUNT_V1 t
            LEFT JOIN SPLITTRANSACTIONS_V1 s ON s.TRANSID = t.TRANSID
            LEFT JOIN PAYEE_V1 p ON p.PAYEEID = t.PAYEEID
            LEFT JOIN ACCOUNTLIST_V1 a ON a.ACCOUNTID = t.ACCOUNTID
            LEFT JOIN ACCOUNTLIST_V1 target ON target.ACCOUNTID = t.TOACCOUNTID
            LEFT JOIN CURRENCYFORMATS_V1 c ON c.CURRENCYID = a.CURRENCYID
            """
    }
}
