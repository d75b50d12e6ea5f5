import Ledger

/// An Actual Budget file. Its views come and go between versions, so the base tables are read.
enum ActualBudget: DatabaseKind {
    private static let types: [String: AccountType] = [
        "checking": .cash, "savings": .savings, "credit": .card, "investment": .investment,
        "mortgage": .loan, "debt": .loan,
    ]

    static func recognises(_ schema: Schema, in connection: Connection) -> Bool {
        schema.has("transactions", "category_mapping", "payee_mapping")
    }

    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents {
        var contents = try DatabaseContents(
            program: "Actual Budget", query: query(for: schema), in: connection)
        if schema.has("preferences") {
            let codes = try connection.values(
                "SELECT value FROM preferences WHERE id = 'defaultCurrencyCode'")
            contents.currency = codes.first.flatMap(Currency.init)
        }
        return contents
    }

    /// Off-budget ones too. Newer files leave the type empty.
    static func accounts(_ schema: Schema, in connection: Connection) throws -> AccountReading? {
        let entries = try KeptAccount.entries(
            """
            SELECT t.acct, t.date, sum(t.amount), 100, count(*) FROM transactions t
            LEFT JOIN transactions parent ON t.isChild AND parent.id = \(parentID(in: schema))
            WHERE NOT t.tombstone AND NOT t.isParent AND t.date NOTNULL
                AND NOT (t.isChild AND coalesce(parent.tombstone, 1))
            GROUP BY t.acct, t.date
            """, in: connection)
        let type = schema.column("type", of: "accounts", as: "a")
        let listing = try connection.rows(
            "SELECT id, name, \(type), offbudget FROM accounts a WHERE NOT tombstone")
        let accounts = listing.map { row in
            let type = types[row[2] ?? ""] ?? (row[3] == "1" ? .savings : .cash)
            return KeptAccount(name: row[1], type: type, entries: entries[row[0] ?? ""] ?? [])
        }
        return KeptAccount.reading(accounts)
    }

    /// In old files a part's id is its parent's, a slash and its own.
    private static func parentID(in schema: Schema) -> String {
        schema.column(
            "parent_id", of: "transactions", as: "t", else: "substr(t.id, 1, instr(t.id, '/') - 1)")
    }

    /// Amounts are hundredths in every currency, yen included. Merged payees and categories live on
    /// in the mappings. An uncategorized row has no kind, so that money in is told from a refund as
    /// in a statement.
    private static func query(for schema: Schema) -> String {
        """
        SELECT t.id, t.date,
            -coalesce(t.amount, 0) / 100.0 AS amount,
            coalesce(other.name, payee.name) AS name,
            coalesce(grouping.name || ':' || category.name, category.name) AS category,
            t.notes,
            account.name AS account,
            CASE
                -- Money that leaves the budget under a category is spent.
                WHEN other.id IS NOT NULL AND NOT (other.offbudget AND category.id IS NOT NULL)
                    THEN 'transfer'
                WHEN category.is_income THEN 'income'
                WHEN category.id IS NOT NULL THEN 'expense'
            END AS kind,
            CASE
                WHEN t.tombstone OR account.tombstone
                    OR t.isChild AND coalesce(parent.tombstone, 1) THEN 'deleted'
                WHEN t.isParent THEN 'split into other rows'
                WHEN account.id IS NULL OR t.date IS NULL THEN 'incomplete'
                WHEN account.offbudget THEN 'in off-budget accounts'
                -- Those that came from YNAB have the category, and no flag.
                WHEN t.starting_balance_flag
                    OR category.is_income AND category.name = 'Starting Balances'
                    THEN 'starting balances'
            END AS reason
        FROM transactions t
        LEFT JOIN transactions parent ON t.isChild AND parent.id = \(parentID(in: schema))
        LEFT JOIN accounts account ON account.id = t.acct
        LEFT JOIN payee_mapping ON payee_mapping.id = t.description
        LEFT JOIN payees payee ON payee.id = coalesce(payee_mapping.targetId, t.description)
        LEFT JOIN accounts other ON other.id = payee.transfer_acct AND NOT other.tombstone
        LEFT JOIN category_mapping ON category_mapping.id = t.category
        LEFT JOIN categories category
            ON category.id = coalesce(category_mapping.transferId, t.category)
            AND NOT category.tombstone
        LEFT JOIN category_groups grouping ON grouping.id = category.cat_group
        """
    }
}
