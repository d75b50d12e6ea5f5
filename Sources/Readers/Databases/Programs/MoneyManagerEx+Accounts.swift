import Ledger

extension MoneyManagerEx {
    /// Any other is cash.
    private static let types: [String: AccountType] = [
        "Term": .savings, "Credit Card": .card, "Loan": .loan, "Investment": .investment,
        "Shares": .investment, "Asset": .property,
    ]

    /// The program values holdings apart from the accounts, so each is an account of its own here.
    static func accounts(_ schema: Schema, in connection: Connection) throws -> AccountReading? {
        let assets = try assets(schema, in: connection)
        // The program adds an empty account for each asset.
        let accounts = try moneyAccounts(schema, in: connection).filter { account in
            let isEmpty = account.entries.isEmpty && account.opening == Fraction(0)
            return !isEmpty || !assets.contains { $0.name == account.name }
        }
        return KeptAccount.reading(try accounts + assets + shares(schema, in: connection))
    }

    private static func moneyAccounts(_ schema: Schema, in connection: Connection) throws
        -> [KeptAccount]
    {
        let deletedTime = schema.column("DELETEDTIME", of: "CHECKINGACCOUNT_V1", as: "t")
        let entries = try KeptAccount.entries(
            """
            WITH live AS (
                SELECT * FROM CHECKINGACCOUNT_V1 t
                WHERE coalesce(\(deletedTime), '') = '' AND STATUS IS NOT 'V'
                    AND NOT (TRANSCODE = 'Transfer' AND TOACCOUNTID = ACCOUNTID)
            ), sides (account, date, amount) AS (
                SELECT ACCOUNTID, TRANSDATE, iif(TRANSCODE = 'Deposit', 1, -1) * TRANSAMOUNT FROM live
                UNION ALL
                SELECT TOACCOUNTID, TRANSDATE, coalesce(TOTRANSAMOUNT, TRANSAMOUNT) FROM live
                WHERE TRANSCODE = 'Transfer'
            )
            SELECT account, substr(date, 1, 10) AS day,
                sum(CAST(round(amount * 10000) AS INTEGER)), 10000, count(*)
            FROM sides GROUP BY account, day
            """, in: connection)
        let type = schema.column("ACCOUNTTYPE", of: "ACCOUNTLIST_V1", as: "a")
        let opening = schema.column("INITIALBAL", of: "ACCOUNTLIST_V1", as: "a")
        let listing = try connection.rows(
            """
            SELECT ACCOUNTID, ACCOUNTNAME, \(type), CURRENCY_SYMBOL, \(opening)
            FROM ACCOUNTLIST_V1 a LEFT JOIN CURRENCYFORMATS_V1 USING (CURRENCYID)
            """)
        return listing.map { row in
            KeptAccount(
                name: row[1], type: types[row[2] ?? ""] ?? .cash,
                currency: row[3].flatMap(Currency.init),
                opening: Fraction(decimal: row[4] ?? "0"), entries: entries[row[0] ?? ""] ?? [])
        }
    }

    /// One whose value grows or shrinks by a formula has no stated value, and stays unknown.
    private static func assets(_ schema: Schema, in connection: Connection) throws -> [KeptAccount]
    {
        guard schema.has("ASSETS_V1") else { return [] }
        let status = schema.column("ASSETSTATUS", of: "ASSETS_V1", as: "a")
        let currencyID = schema.column("CURRENCYID", of: "ASSETS_V1", as: "a")
        let listing = try connection.rows(
            """
            SELECT ASSETNAME, CURRENCY_SYMBOL, STARTDATE, VALUE,
                VALUECHANGE IN ('Appreciates', 'Depreciates') AND VALUECHANGERATE <> 0
            FROM ASSETS_V1 a LEFT JOIN CURRENCYFORMATS_V1 c ON c.CURRENCYID = \(currencyID)
            WHERE \(status) IS NOT 'Closed'
            """)
        return listing.map { row in
            KeptAccount(
                name: row[0], type: .property, currency: row[1].flatMap(Currency.init),
                opening: row[4] == "1" ? nil : Fraction(0),
                entries: acquisition(of: row[3], on: row[2]))
        }
    }

    /// The lots of one stock in one account count together, each from its day of purchase.
    private static func shares(_ schema: Schema, in connection: Connection) throws -> [KeptAccount]
    {
        guard schema.has("STOCK_V1") else { return [] }
        let lots = try connection.rows(
            """
            SELECT s.HELDAT, STOCKNAME, SYMBOL, CURRENCY_SYMBOL, PURCHASEDATE, NUMSHARES,
                PURCHASEPRICE, CURRENTPRICE
            FROM STOCK_V1 s LEFT JOIN ACCOUNTLIST_V1 ON ACCOUNTID = s.HELDAT
            LEFT JOIN CURRENCYFORMATS_V1 USING (CURRENCYID) ORDER BY PURCHASEDATE
            """)
        return try Dictionary(grouping: lots) { Array($0[...2]) }.values.map { lots in
            let lot = lots[0]
            var dated = lots.map { [$0[4], $0[6]] }
            if schema.has("STOCKHISTORY_V1") {
                dated += try connection.rows(
                    "SELECT DATE, VALUE FROM STOCKHISTORY_V1 WHERE SYMBOL = ?", .text(lot[2]))
            }
            // The current price has no day, so it holds from the last that any price has.
            dated.append([dated.compactMap { $0[0] }.max(), lot[7]])
            let prices = dated.compactMap { price -> ExchangeRates.Quote? in
                guard let day = price[0].flatMap(Day.init(yearFirst:)),
                    let rate = Fraction(decimal: price[1])
                else { return nil }
                return ExchangeRates.Quote(code: lot[3] ?? "", day: day, rate: rate)
            }
            return KeptAccount(
                name: lot[1], type: .investment, currency: lot[3].flatMap(Currency.init),
                holding: .units(prices: prices),
                entries: lots.flatMap { acquisition(of: $0[5], on: $0[4]) })
        }
    }

    private static func acquisition(of amount: String?, on date: String?) -> [KeptAccount.Entry] {
        guard let amount = Fraction(decimal: amount) else { return [] }
        let day = date.flatMap(Day.init(yearFirst:)) ?? .undated
        return [KeptAccount.Entry(day: day, amount: amount, rowCount: 0)]
    }
}
