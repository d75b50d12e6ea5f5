import Ledger

/// A Money Manager Ex file. Versions differ in their columns and do not always say so, so columns
/// are probed.
enum MoneyManagerEx: DatabaseKind {
    /// What stands for the other account where money is moved into an asset.
    private static let assetTransferID = 32702

    static func recognises(_ schema: Schema, in connection: Connection) -> Bool {
        schema.has("CHECKINGACCOUNT_V1", "ACCOUNTLIST_V1", "CATEGORY_V1", "PAYEE_V1")
    }

    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents {
        var contents = try DatabaseContents(
            program: "Money Manager Ex", query: query(for: schema), in: connection)
        let categories = try categoryPaths(schema, in: connection)
        contents.table[.category] = contents.table[.category]?.mapTexts { id in categories[id] }

        let baseCode = try baseCurrencyCode(in: connection)
        contents.currency = baseCode.flatMap(Currency.init)
        let history = try datedQuotes(schema, in: connection)
        let codesWithHistory = Set(history.map(\.code))
        let fixed = try fixedQuotes(in: connection).filter { !codesWithHistory.contains($0.code) }
        contents.rates = ExchangeRates(
            history + fixed, base: contents.currency?.code, choosing: .nearest)
        // Every currency starts out with a rate of 1.
        let neverSet = fixed.filter { $0.rate == Fraction(1) && $0.code != baseCode }
        contents.doubtfulRates = neverSet.map(\.code)
        return contents
    }

    /// A transaction's split lines count in its place. Categories do not say what is income, so
    /// deposits have no kind.
    private static func query(for schema: Schema) -> String {
        let deletedTime = schema.column("DELETEDTIME", of: "CHECKINGACCOUNT_V1", as: "t")
        let splitNotes = schema.column("NOTES", of: "SPLITTRANSACTIONS_V1", as: "s")
        return """
            SELECT coalesce(t.TRANSID || '.' || s.SPLITTRANSID, t.TRANSID) AS id,
                substr(TRANSDATE, 1, 10) AS date,
                nullif(substr(TRANSDATE, 12), '') AS time,
                coalesce(SPLITTRANSAMOUNT, TRANSAMOUNT)
                    * CASE TRANSCODE WHEN 'Deposit' THEN -1 ELSE 1 END AS amount,
                CURRENCY_SYMBOL AS currency,
                CASE TRANSCODE WHEN 'Transfer' THEN target.ACCOUNTNAME ELSE PAYEENAME END AS name,
                coalesce(s.CATEGID, t.CATEGID) AS category,
                \(subcategory(in: schema)) AS subcategory,
                coalesce(nullif(\(splitNotes), ''), nullif(t.NOTES, '')) AS notes,
                a.ACCOUNTNAME AS account,
                \(tags(in: schema)) AS tags,
                CASE
                    WHEN TRANSCODE = 'Transfer'
                        OR TOACCOUNTID IN (\(assetTransferID), t.ACCOUNTID) THEN 'transfer'
                    WHEN TRANSCODE = 'Withdrawal' THEN 'expense'
                END AS kind,
                CASE
                    WHEN \(deletedTime) <> '' THEN 'deleted'
                    WHEN t.STATUS = 'V' THEN 'void'
                END AS reason
            FROM CHECKINGACCOUNT_V1 t
            LEFT JOIN SPLITTRANSACTIONS_V1 s ON s.TRANSID = t.TRANSID
            LEFT JOIN PAYEE_V1 p ON p.PAYEEID = t.PAYEEID
            LEFT JOIN ACCOUNTLIST_V1 a ON a.ACCOUNTID = t.ACCOUNTID
            LEFT JOIN ACCOUNTLIST_V1 target ON target.ACCOUNTID = t.TOACCOUNTID
            LEFT JOIN CURRENCYFORMATS_V1 c ON c.CURRENCYID = a.CURRENCYID
            """
    }

    /// Old versions have a table of subcategories, where new ones give a category a parent.
    private static func subcategory(in schema: Schema) -> String {
        guard schema.has("SUBCATEGORY_V1") else { return "NULL" }
        let ofSplit = schema.column("SUBCATEGID", of: "SPLITTRANSACTIONS_V1", as: "s")
        let ofWhole = schema.column("SUBCATEGID", of: "CHECKINGACCOUNT_V1", as: "t")
        return """
            (SELECT SUBCATEGNAME FROM SUBCATEGORY_V1
                WHERE SUBCATEGID = coalesce(\(ofSplit), \(ofWhole)))
            """
    }

    /// A tag's name may hold commas and spaces, so the unit separator joins them.
    private static func tags(in schema: Schema) -> String {
        guard schema.has("TAGLINK_V1", "TAG_V1") else { return "NULL" }
        return """
            (SELECT group_concat(TAGNAME, char(31)) FROM TAGLINK_V1 JOIN TAG_V1 USING (TAGID)
                WHERE REFTYPE = 'Transaction' AND REFID = t.TRANSID
                    OR REFTYPE = 'TransactionSplit' AND REFID = s.SPLITTRANSID)
            """
    }

    private static func categoryPaths(
        _ schema: Schema, in connection: Connection
    ) throws -> [String: String] {
        let parent = schema.column("PARENTID", of: "CATEGORY_V1", as: "c")
        let listing = "SELECT CATEGID, CATEGNAME, \(parent) FROM CATEGORY_V1 c"
        return NameTable.paths(try connection.rows(listing))
    }

    private static func baseCurrencyCode(in connection: Connection) throws -> String? {
        let query = """
            SELECT CURRENCY_SYMBOL FROM CURRENCYFORMATS_V1
            JOIN INFOTABLE_V1 ON INFONAME = 'BASECURRENCYID' AND INFOVALUE + 0 = CURRENCYID
            """
        return try connection.values(query).first
    }

    private static func datedQuotes(
        _ schema: Schema, in connection: Connection
    ) throws -> [ExchangeRates.Quote] {
        let isSwitchedOff = try connection.integer(
            """
            SELECT count(*) FROM INFOTABLE_V1
            WHERE INFONAME = 'USECURRENCYHISTORY' AND upper(INFOVALUE) IN ('FALSE', '0')
            """)
        guard schema.has("CURRENCYHISTORY_V1"), isSwitchedOff == 0 else { return [] }
        let query = """
            SELECT CURRENCY_SYMBOL, CURRVALUE, CURRDATE
            FROM CURRENCYHISTORY_V1 JOIN CURRENCYFORMATS_V1 USING (CURRENCYID)
            """
        return try connection.rows(query).compactMap(quote)
    }

    private static func fixedQuotes(in connection: Connection) throws -> [ExchangeRates.Quote] {
        let query = "SELECT CURRENCY_SYMBOL, BASECONVRATE, NULL FROM CURRENCYFORMATS_V1"
        return try connection.rows(query).compactMap(quote)
    }

    /// `row` is a code, a rate and perhaps a date.
    private static func quote(from row: [String?]) -> ExchangeRates.Quote? {
        guard let code = row[0], let rate = row[1].flatMap({ DecimalNumber($0) }) else {
            return nil
        }
        let day = row[2].flatMap(Day.init(yearFirst:))
        return ExchangeRates.Quote(code: code, day: day ?? .undated, rate: Fraction(rate))
    }
}
