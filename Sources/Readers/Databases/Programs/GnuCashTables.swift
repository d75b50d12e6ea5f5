import Ledger

/// The three tables of a book that `GnuCashSplits` joins, each beside the query that fills it.
extension GnuCash {
    struct Accounts {
        /// Set for the accounts that hold money.
        let names: RawColumn
        /// Set for expenses and income.
        let categories, kinds: RawColumn
        let guids, currencies: RawColumn

        /// An account such as "Expenses" that holds all others of its type, and so says nothing.
        private static let tops = """
            tops (name) AS (
                SELECT name FROM accounts JOIN books ON parent_guid = root_account_guid
                GROUP BY account_type HAVING count(*) = 1 AND account_type IN ('EXPENSE', 'INCOME')
            )
            """

        private static let pathBelowTop = """
            (SELECT substr(path, length(name) + 2) FROM tops
                WHERE substr(path, 1, length(name) + 1) = name || ':')
            """

        init(in connection: Connection) throws {
            let read = try connection.keyedColumns(
                """
                WITH RECURSIVE \(tree), \(Self.tops)
                SELECT a.guid,
                    CASE WHEN account_type NOT IN ('TRADING', 'INCOME', 'EXPENSE') THEN a.name END,
                    coalesce(\(Self.pathBelowTop), path),
                    CASE WHEN account_type IN ('EXPENSE', 'INCOME') AND tree.guid NOTNULL
                        THEN lower(account_type) END,
                    mnemonic
                FROM accounts a LEFT JOIN tree ON tree.guid = a.guid
                LEFT JOIN commodities held ON held.guid = a.commodity_guid
                """)
            (guids, names, categories) = (read[0], read[1], read[2])
            (kinds, currencies) = (read[3], read[4])
        }
    }

    struct Transactions {
        let dates, currencies, names, notes, reasons: RawColumn

        /// The guids come apart, so that their memory is free once the splits are joined to them.
        static func read(in connection: Connection) throws -> (guids: CodedColumn, Transactions) {
            let read = try connection.keyedColumns(
                """
                WITH \(facts), \(stamps)
                SELECT t.guid, \(date), paid.mnemonic, description, notes, reason
                FROM stamps t LEFT JOIN facts ON facts.guid = t.guid
                LEFT JOIN commodities paid ON paid.guid = currency_guid
                """)
            let transactions = Transactions(
                dates: read[1], currencies: read[2], names: read[3], notes: read[4],
                reasons: read[5])
            return (guids: read[0].texts, transactions)
        }
    }

    struct Splits {
        let guids, memos, quantities, values: RawColumn
        /// Positions in the other two tables. Nil where the book lacks one.
        let transactions, accounts: [Row?]

        init(in connection: Connection, transactionGuids: CodedColumn, accountGuids: CodedColumn)
            throws
        {
            let read = try connection.keyedColumns(
                """
                SELECT guid, tx_guid, account_guid, nullif(memo, ''),
                    1.0 * quantity_num / quantity_denom, 1.0 * value_num / value_denom
                FROM splits
                """)
            guids = read[0]
            transactions = read[1].texts.rows(in: transactionGuids)
            accounts = read[2].texts.rows(in: accountGuids)
            (memos, quantities, values) = (read[3], read[4], read[5])
        }
    }
}

extension Connection {
    fileprivate func keyedColumns(_ query: String) throws -> [RawColumn] {
        try PreparedStatement(query, on: self).readColumns(startingWithKey: true)
    }
}
