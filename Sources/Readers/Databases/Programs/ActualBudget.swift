import Ledger

/// An Actual Budget file. Its views come and go between versions, so the base tables are read.
enum ActualBudget: DatabaseKind {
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

    /// Amounts are hundredths in every currency, yen included. Merged payees and categories live on in the mappings.
    /// An uncategorized row has no kind, so that money in is told from a refund as in a statement.
    private static func query(for schema: Schema) -> String {
        let parent = schema.column(
            "parent_id", of: "transactions", as: "t", else: "substr(t.id, 1, instr(t.id, '/') - 1)")
        return """
            SELECT t.id, t.date, -coalesce(t.amount, 0) / 100.0 AS amount, coalesce(other.name, p.name) AS name,
                coalesce(g.name || ':' || c.name, c.name) AS category, t.notes, a.name AS account,
                CASE WHEN other.id IS NOT NULL AND NOT (other.offbudget AND c.id IS NOT NULL) THEN 'transfer'
                    WHEN c.is_income THEN 'income' WHEN c.id IS NOT NULL THEN 'expense' END AS kind,
                CASE WHEN t.tombstone OR a.tombstone OR t.isChild AND coalesce(parent.tombstone, 1) THEN 'deleted'
                    WHEN t.isParent THEN 'split into other rows'
                    WHEN a.id IS NULL OR t.date IS NULL THEN 'incomplete'
                    WHEN a.offbudget THEN 'in off-budget accounts'
                    WHEN t.starting_balance_flag THEN 'starting balances' END AS reason
            FROM transactions t
            LEFT JOIN transactions parent ON t.isChild AND parent.id = \(parent)
            LEFT JOIN accounts a ON a.id = t.acct
            LEFT JOIN payee_mapping pm ON pm.id = t.description
            LEFT JOIN payees p ON p.id = coalesce(pm.targetId, t.description)
            LEFT JOIN accounts other ON other.id = p.transfer_acct AND NOT other.tombstone
            LEFT JOIN category_mapping cm ON cm.id = t.category
            LEFT JOIN categories c ON c.id = coalesce(cm.transferId, t.category) AND NOT c.tombstone
            LEFT JOIN category_groups g ON g.id = c.cat_group
            """
    }
}
