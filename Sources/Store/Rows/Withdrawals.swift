import Readers

/// Keeps the rows that a bank has withdrawn out of `expenses`, edits and all, for as long as a
/// download says so.
struct Withdrawals {
    private let connection: Connection

    init(in connection: Connection) {
        self.connection = connection
    }

    func apply() throws {
        let withdrawn = "id IN (SELECT expense FROM bank_rows WHERE is_withdrawal)"
        try connection.execute(
            """
            INSERT INTO withdrawn_rows SELECT * FROM expenses WHERE \(withdrawn);
            DELETE FROM expenses WHERE \(withdrawn)
            """)
    }

    /// Brings every one back until the next `apply`.
    func suspend() throws {
        try connection.execute(
            "INSERT INTO expenses SELECT * FROM withdrawn_rows; DELETE FROM withdrawn_rows")
    }
}
