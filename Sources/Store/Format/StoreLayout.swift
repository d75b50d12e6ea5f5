import Readers

/// The store's tables, as the steps from one format version to the next. A new store takes every
/// step, so it cannot differ from an upgraded one. `docs/store.md` explains each column.
///
/// A released step never changes. SQLite keeps its text, comments and all, in every store.
enum StoreLayout {
    /// "ExSi" in ASCII.
    static let applicationID = 0x4578_5369
    static var version: Int { steps.count }

    private static let steps = [first, secondTables + secondAmounts + secondContents]

    /// Whether the store has the tables of format 2. Only a command that writes upgrades it.
    static func keepsDownloads(_ connection: Connection) throws -> Bool {
        try connection.integer("PRAGMA user_version") > 1
    }

    static func bringUpToDate(_ connection: Connection) throws {
        let found =
            try StoreFile.hasNoTables(connection) ? 0 : connection.integer("PRAGMA user_version")
        guard found < version else { return }
        for step in steps.suffix(version - found) { try connection.execute(step) }
        try connection.execute("PRAGMA user_version = \(version)")
    }

    private static let first = """
        PRAGMA application_id = \(applicationID);
        CREATE TABLE expenses (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,        -- YYYY-MM-DD
            amount INTEGER NOT NULL,   -- minor units, such as cents; money out is positive
            currency TEXT NOT NULL,
            original_amount INTEGER,   -- as paid, where that was in another currency
            original_currency TEXT,
            name TEXT,
            category TEXT,
            notes TEXT,
            is_business INTEGER NOT NULL DEFAULT 0,
            account TEXT,
            tags TEXT,                 -- separated by commas
            kind TEXT,                 -- expense, income or transfer; NULL is decided at each build
            extra TEXT,                -- a statement's other columns, as a JSON object
            edited TEXT,               -- the fields set by hand, separated by commas
            statement_account INTEGER REFERENCES accounts,
            statement_key INTEGER      -- a fingerprint of the row as the bank wrote it
        );
        CREATE INDEX expenses_by_date ON expenses (date);
        CREATE TABLE accounts (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            options TEXT NOT NULL      -- the flags of its last import, as a JSON object
        );
        CREATE TABLE imports (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            account TEXT NOT NULL,
            files TEXT NOT NULL,
            rows_read INTEGER NOT NULL,
            rows_added INTEGER NOT NULL,
            options TEXT NOT NULL      -- what the account remembered afterwards
        );
        CREATE TABLE import_rows (     -- the runs of ids that each import held
            import INTEGER NOT NULL REFERENCES imports,
            first_id INTEGER NOT NULL,
            last_id INTEGER NOT NULL
        );
        CREATE TABLE deleted_rows (    -- imported rows that must not come back
            id INTEGER PRIMARY KEY,
            statement_account INTEGER NOT NULL REFERENCES accounts,
            statement_key INTEGER NOT NULL
        );
        """

    private static let secondTables = """
        CREATE TABLE downloads (       -- what one file said of one account in one currency
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            import INTEGER NOT NULL REFERENCES imports,
            file TEXT NOT NULL,
            layout TEXT,               -- the same for files of one shape; NULL if from format 1
            program TEXT,              -- that wrote the file, unless a bank did
            account TEXT NOT NULL,     -- as its rows name it
            identifier TEXT,           -- what the file calls the account
            number TEXT,
            type TEXT,
            currency TEXT NOT NULL,
            first_day TEXT,
            last_day TEXT
        );
        CREATE TABLE bank_rows (       -- every row of every download, as it stood there
            download INTEGER NOT NULL REFERENCES downloads,
            expense INTEGER NOT NULL,  -- the id of the row that it is
            is_shown INTEGER NOT NULL, -- whether that row has its amount from this one
            line INTEGER,
            date TEXT,
            booked TEXT,               -- where that is another day
            amount INTEGER,
            original_amount INTEGER,
            original_currency TEXT,
            name TEXT,
            notes TEXT,
            category TEXT,
            tags TEXT,
            kind TEXT,
            statement_key INTEGER NOT NULL,
            cells TEXT,                -- as the bank wrote them, as a JSON object
            cells_key INTEGER,         -- a fingerprint of that
            reference TEXT,            -- the bank's identifier
            corrects TEXT,             -- that of a row which this one replaces or withdraws
            is_withdrawal INTEGER
        );
        CREATE INDEX bank_rows_by_download ON bank_rows (download);
        CREATE INDEX bank_withdrawals ON bank_rows (expense) WHERE is_withdrawal;
        CREATE TABLE balances (        -- money in is positive, and debt is negative
            download INTEGER NOT NULL REFERENCES downloads,
            date TEXT NOT NULL,
            amount INTEGER NOT NULL,
            rows_sum INTEGER NOT NULL, -- of the download's rows before it
            is_opening INTEGER NOT NULL
        );
        CREATE TABLE possible_doubles (
            download INTEGER NOT NULL REFERENCES downloads,
            expense INTEGER NOT NULL,
            other INTEGER NOT NULL
        );
        CREATE TABLE splits (          -- the parts of a row, in order
            expense INTEGER NOT NULL,
            category TEXT,
            amount INTEGER             -- without a sign; NULL for the part that takes the rest
        );
        CREATE TABLE withdrawn_rows AS SELECT * FROM expenses WHERE 0;
        """

    /// An amount of format 1 in today's minor units. That format gave these currencies two decimals.
    static func amountOfFormat1(_ amount: String, in currency: String) -> String {
        """
        CASE WHEN \(currency) IN ('CLF', 'UYW') THEN \(amount) * 100
            WHEN \(currency) = 'UYI' THEN CAST(round(\(amount) / 100.0) AS INTEGER)
            ELSE \(amount) END
        """
    }

    private static let secondAmounts = """
        UPDATE expenses SET amount = \(amountOfFormat1("amount", in: "currency")),
            original_amount = \(amountOfFormat1("original_amount", in: "original_currency"));
        """

    /// Format 1 knew only which rows an import held. So each import becomes a download for each
    /// account and currency of those, with the rows as they now stand.
    private static let secondContents = """
        CREATE TEMP TABLE held AS
        SELECT import, expenses.id, expenses.date, amount, original_amount, original_currency,
            name, notes, category, tags, kind, statement_key, currency,
            iif(',' || edited || ',' LIKE '%,account,%', imports.account,
                coalesce(expenses.account, imports.account)) AS account
        FROM import_rows JOIN imports ON imports.id = import
        JOIN expenses ON expenses.id BETWEEN first_id AND last_id WHERE statement_key NOTNULL
        UNION ALL
        SELECT import, deleted_rows.id, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL,
            statement_key, 'XXX', account
        FROM import_rows JOIN imports ON imports.id = import
        JOIN deleted_rows ON deleted_rows.id BETWEEN first_id AND last_id;

        INSERT INTO downloads (import, file, account, currency, first_day, last_day)
        SELECT import, files, held.account, currency, min(held.date), max(held.date)
        FROM held JOIN imports ON imports.id = import GROUP BY import, held.account, currency;

        INSERT INTO bank_rows (download, expense, is_shown, date, amount, original_amount,
            original_currency, name, notes, category, tags, kind, statement_key)
        SELECT downloads.id, held.id, import = min(import) OVER (PARTITION BY held.id), date,
            amount, original_amount, original_currency, name, notes, category, tags, kind,
            statement_key
        FROM held JOIN downloads USING (import, account, currency) ORDER BY 1, 2;

        DROP TABLE held;
        DROP TABLE import_rows;
        """
}
