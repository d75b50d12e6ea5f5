import Ledger

extension GnuCash {
    /// Accounts of any other type are no part of what the household has or owes.
    private static let types: [String: AccountType] = [
        "BANK": .cash, "CASH": .cash, "CHECKING": .cash, "CURRENCY": .cash, "SAVINGS": .savings,
        "MONEYMRKT": .savings, "CREDIT": .card, "LIABILITY": .loan, "PAYABLE": .loan,
        "CREDITLINE": .loan, "STOCK": .investment, "MUTUAL": .investment, "ASSET": .property,
        "RECEIVABLE": .property,
    ]

    /// Those that have splits, by the names that rows know them by. Namesakes get their paths.
    static func accounts(_ schema: Schema, in connection: Connection) throws -> AccountReading? {
        let entries = try KeptAccount.entries(
            """
            WITH \(facts), \(stamps)
            SELECT account_guid, \(date) AS day, sum(quantity_num), quantity_denom, count(*)
            FROM splits JOIN stamps ON stamps.guid = tx_guid
            LEFT JOIN facts ON facts.guid = tx_guid GROUP BY account_guid, day, quantity_denom
            """, in: connection)
        let listing = try connection.rows(
            """
            WITH RECURSIVE \(tree)
            SELECT a.guid, a.name, path, account_type, c.guid,
                CASE WHEN namespace IN ('CURRENCY', 'ISO4217') THEN mnemonic END
            FROM accounts a JOIN tree ON tree.guid = a.guid
            LEFT JOIN commodities c ON c.guid = commodity_guid
            """
        ).filter { entries[$0[0] ?? ""] != nil && types[$0[3] ?? ""] != nil }

        let namesakes = Dictionary(grouping: listing) { $0[1] }
        let accounts = try listing.map { row in
            var account = KeptAccount(
                name: namesakes[row[1]]?.count == 1 ? row[1] : row[2],
                type: types[row[3] ?? ""] ?? .cash, currency: row[5].flatMap(Currency.init))
            account.entries = entries[row[0] ?? ""] ?? []
            if account.currency == nil, let commodity = row[4] {
                let prices = schema.has("prices") ? try prices(of: commodity, in: connection) : []
                account.currency = prices.last.flatMap { Currency($0.code) }
                account.holding = .units(prices: prices.filter { $0.code == prices.last?.code })
            }
            return account
        }
        return KeptAccount.reading(accounts)
    }

    /// Oldest first, each with the code of the currency that it is in.
    private static func prices(of commodity: String, in connection: Connection) throws
        -> [ExchangeRates.Quote]
    {
        let rows = try connection.rows(
            """
            SELECT mnemonic, date, value_num, value_denom
            FROM prices JOIN commodities unit ON unit.guid = currency_guid
            WHERE commodity_guid = ? ORDER BY date
            """, .text(commodity))
        return rows.compactMap { row in
            guard let code = row[0], let day = row[1].flatMap(Day.init(yearFirst:)),
                let price = Fraction(numerator: row[2], denominator: row[3])
            else { return nil }
            return ExchangeRates.Quote(code: code, day: day, rate: price)
        }
    }
}
