import Ledger
import Readers

/// When an import is taken back, gives each row that it shaped and that stays to another download
/// of it: one that reads the same if there is one, and otherwise the latest. A version is passed over
/// if a later download of its layout has changed its amount.
struct RowSuccession {
    private let number: Int
    private let store: Store

    init(leaving number: Int, store: Store) {
        self.number = number
        self.store = store
    }

    /// Returns how many rows that changes.
    func run() throws -> Int {
        try chooseHeirs()
        let changes = try store.connection.records(
            """
            SELECT bank_rows.*, currency, account FROM heirs
            JOIN bank_rows ON bank_rows.rowid = heir JOIN downloads ON downloads.id = download
            WHERE NOT is_same
            """)
        for record in changes {
            guard let id = record.integer("expense"), let bank = RowColumn.row(from: record) else {
                continue
            }
            try store.follow(
                bank, inRow: id,
                fields: [.date, .amount, .name, .notes, .account, .category, .tags, .kind])
        }
        for table in ["expenses", "deleted_rows"] {
            try store.connection.execute(
                """
                UPDATE \(table) SET statement_account = heirs.account_id, statement_key = heirs.key
                FROM heirs WHERE heirs.id = \(table).id
                """)
        }
        try store.connection.execute(
            "UPDATE bank_rows SET is_shown = 1 WHERE rowid IN (SELECT heir FROM heirs); DROP TABLE heirs"
        )
        return changes.count
    }

    private func chooseHeirs() throws {
        try store.connection.run(
            """
            CREATE TEMP TABLE heirs AS
            WITH versions AS MATERIALIZED (
                SELECT bank_rows.rowid AS version, expense, is_shown, statement_key, import,
                    last_day, layout, amount, corrects, accounts.id AS account_id,
                    bank_rows.rowid = min(bank_rows.rowid) OVER (PARTITION BY expense) AS is_first,
                    json_array(statement_key, currency, downloads.account, category, tags, kind,
                        is_withdrawal) AS reading
                FROM bank_rows JOIN downloads ON downloads.id = download
                JOIN imports ON imports.id = import JOIN accounts ON accounts.name = imports.account
            ), candidates AS (
                SELECT other.*, other.reading = lost.reading AS is_same
                FROM versions lost JOIN versions other USING (expense)
                WHERE lost.import = ?1 AND (lost.is_shown OR lost.is_first) AND other.import <> ?1
            ), judged AS (
                SELECT *, amount IS first_value(amount) OVER (
                    PARTITION BY expense, layout
                    ORDER BY corrects NOTNULL DESC, last_day DESC, is_same DESC, version DESC
                ) AS is_current FROM candidates
            )
            SELECT expense AS id, version AS heir, statement_key AS key, account_id, is_same FROM (
                SELECT *, row_number() OVER (
                    PARTITION BY expense
                    ORDER BY is_shown DESC, is_current DESC, is_same DESC, last_day DESC, version DESC
                ) AS place FROM judged
            ) WHERE place = 1
            """, .integer(number))
    }
}
