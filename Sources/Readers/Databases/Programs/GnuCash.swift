import Ledger
import Support

/// A GnuCash book: one row per split in an expense or income account.
enum GnuCash: DatabaseKind {
    static func recognises(_ schema: Schema, in connection: Connection) -> Bool {
        schema.has("books", "accounts", "splits", "transactions", "commodities", "slots")
    }

    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents {
        var contents = try DatabaseContents(ofProgram: GnuCashSplits(in: connection).table)
        contents.currency = try currency(in: connection)
        if let base = contents.currency, schema.has("prices") {
            contents.rates = try rates(in: connection, base: base)
        }
        return contents
    }

    /// A transaction has one link at most, which each of its splits gets.
    static func attachments(_ schema: Schema, in connection: Connection, of file: Path) throws
        -> [[String?]]
    {
        try connection.rows(
            """
            SELECT splits.guid, string_val FROM slots JOIN splits ON tx_guid = obj_guid
            WHERE slots.name = 'assoc_uri' AND string_val <> ''
            """)
    }

    /// Each account's path. Scheduled transactions hang under another root, so they are not here.
    static let tree = """
        tree (guid, depth, path) AS (
            SELECT root_account_guid, 0, NULL FROM books
            UNION ALL
            SELECT a.guid, depth + 1,
                CASE WHEN path IS NULL THEN a.name ELSE path || ':' || a.name END
            FROM accounts a JOIN tree ON a.parent_guid = tree.guid WHERE depth < 100
        )
        """

    /// What GnuCash keeps about a transaction in its table of keys and values.
    static let facts = """
        facts (guid, posted, notes, reason) AS (
            SELECT obj_guid,
                max(CASE name WHEN 'date-posted' THEN gdate_val END),
                max(CASE name WHEN 'notes' THEN string_val END),
                max(CASE
                    WHEN name = 'void-reason' THEN 'voided'
                    WHEN name = 'book_closing' AND int64_val THEN 'closing the books'
                END)
            FROM slots WHERE name IN ('date-posted', 'notes', 'void-reason', 'book_closing')
            GROUP BY obj_guid
        )
        """

    /// The time of posting in UTC as YYYYMMDDhhmmss, which some versions write with separators.
    static let stamps = """
        stamps AS (
            SELECT *, replace(replace(replace(post_date, '-', ''), ':', ''), ' ', '') AS digits
            FROM transactions
        )
        """

    /// Newer versions post at 10:59 UTC, which is the same day nearly everywhere. Older ones post
    /// at local midnight: then the day is among the facts, or else 13 hours on falls within it.
    static let date = """
        CASE WHEN substr(post_date, 11) = ' 10:59:00' THEN substr(post_date, 1, 10)
        WHEN substr(digits, 9) = '105900' THEN substr(digits, 1, 8)
        ELSE coalesce(
            posted,
            date(
                printf('%.4s-%.2s-%.2s %.2s:%.2s', digits, substr(digits, 5), substr(digits, 7),
                    substr(digits, 9), substr(digits, 11)),
                '+13 hours'),
            digits)
        END
        """

    /// Some books name no currency for the root, and then the accounts decide.
    private static func currency(in connection: Connection) throws -> Currency? {
        let likeliestFirst = try connection.values(
            """
            SELECT mnemonic FROM accounts a
            JOIN commodities c ON c.guid = commodity_guid AND namespace IN ('CURRENCY', 'ISO4217')
            GROUP BY mnemonic
            ORDER BY max(a.guid IN (SELECT root_account_guid FROM books)) DESC,
                sum(account_type = 'EXPENSE') DESC, count(*) DESC, mnemonic
            """)
        return likeliestFirst.first.flatMap(Currency.init)
    }

    /// A price may be quoted either way round, so one of the base currency is turned over.
    private static func rates(in connection: Connection, base: Currency) throws -> ExchangeRates {
        let prices = try connection.rows(
            """
            SELECT date,
                CASE what.mnemonic WHEN ?1 THEN unit.mnemonic ELSE what.mnemonic END,
                CASE what.mnemonic WHEN ?1 THEN value_denom ELSE value_num END,
                CASE what.mnemonic WHEN ?1 THEN value_num ELSE value_denom END
            FROM prices
            JOIN commodities what ON what.guid = commodity_guid
            JOIN commodities unit ON unit.guid = currency_guid
            WHERE ?1 IN (what.mnemonic, unit.mnemonic) ORDER BY date
            """, .text(base.code))
        let quotes = prices.compactMap { price -> ExchangeRates.Quote? in
            guard let day = price[0].flatMap(Day.init(yearFirst:)), let code = price[1],
                let rate = Fraction(numerator: price[2], denominator: price[3])
            else { return nil }
            return ExchangeRates.Quote(code: code, day: day, rate: rate)
        }
        return ExchangeRates(quotes, base: base.code)
    }
}
