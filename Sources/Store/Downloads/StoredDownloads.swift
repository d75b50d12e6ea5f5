import Ledger
import Readers

/// The store's downloads, oldest import first. A download's rows are read when they are first asked
/// for, so the work of an import grows with what it overlaps and not with the store.
final class StoredDownloads {
    /// How far from its download's days a row or a correction of it may be dated.
    private static let reach = 62

    private let connection: Connection
    private var rowsByDownload: [Int: [BankRow]] = [:]
    /// Without their rows.
    private(set) var all: [Download] = []

    init(in connection: Connection) throws {
        self.connection = connection
        try readDownloads(after: 0)
    }

    /// Takes in what was stored since.
    func refresh() throws { try readDownloads(after: all.last?.id ?? 0) }

    /// For when rows that were read earlier have changed.
    func forgetRows() { rowsByDownload = [:] }

    /// Those that may share rows with this one, with their rows. A file that is read a second time
    /// with the day and month swapped has other days, but the same cells.
    func near(_ download: Download) throws -> [Download] {
        try all.filter { other in
            other.isFromFormat1 || other.firstCellsKey == download.firstCellsKey
                || other.commonDays(with: download, margin: Self.reach) != nil
        }
        .map(withRows)
    }

    func withRows(_ download: Download) throws -> Download {
        var whole = download
        whole.rows = try rowsByDownload[download.id] ?? readRows(of: download.id)
        rowsByDownload[download.id] = whole.rows
        return whole
    }

    private func readDownloads(after lastID: Int) throws {
        let balances = Dictionary(
            grouping: try connection.records(
                "SELECT * FROM balances WHERE download > ? ORDER BY rowid", .integer(lastID))
        ) { $0.integer("download") }
        let records = try connection.records(
            """
            SELECT downloads.*, imports.account AS import_account,
                (SELECT count(*) FROM bank_rows WHERE download = downloads.id) AS row_count,
                (SELECT cells_key FROM bank_rows WHERE download = downloads.id ORDER BY rowid)
                    AS first_cells_key
            FROM downloads JOIN imports ON imports.id = import WHERE downloads.id > ? ORDER BY 1
            """, .integer(lastID))
        for record in records {
            var download = Download(record)
            download.balances = balances[download.id]?.compactMap(StatedBalance.init) ?? []
            all.append(download)
        }
    }

    private func readRows(of download: Int) throws -> [BankRow] {
        let statement = try PreparedStatement(
            """
            SELECT expense, is_shown,
                expense IN (SELECT id FROM expenses) OR expense IN (SELECT id FROM deleted_rows)
                    OR expense IN (SELECT id FROM withdrawn_rows),
                date, booked, amount, name, notes, statement_key, cells_key NOTNULL, cells_key,
                reference, corrects, is_withdrawal
            FROM bank_rows WHERE download = ? ORDER BY rowid
            """, on: connection)
        try statement.bind([.integer(download)])
        var rows: [BankRow] = []
        while try statement.step() {
            let day = statement.day(3) ?? .undated
            rows.append(
                BankRow(
                    id: statement.integer(0), isShown: statement.integer(1) == 1,
                    isStored: statement.integer(2) == 1,
                    day: day, bookingDay: statement.day(4) ?? day, amount: statement.integer(5),
                    name: statement.text(6),
                    notes: statement.text(7), key: StatementKey(stored: statement.integer(8)),
                    cellsKey: statement.integer(9) == 1 ? statement.integer(10) : nil,
                    reference: statement.text(11),
                    corrects: statement.text(12), isWithdrawal: statement.integer(13) == 1))
        }
        return rows
    }
}

extension Download {
    /// The defaults are only for a store that another program has changed.
    fileprivate init(_ record: Record) {
        self.init(
            id: record.integer("id") ?? 0, importNumber: record.integer("import") ?? 0,
            importAccount: record.text("import_account") ?? "", file: record.text("file") ?? "",
            layout: record.text("layout"), program: record.text("program"),
            account: record.text("account") ?? "", identifier: record.text("identifier"),
            number: record.text("number"),
            type: record.text("type").flatMap(AccountType.init),
            currency: record.text("currency").flatMap(Currency.init) ?? .usd,
            days: Period(first: record.day("first_day"), last: record.day("last_day")).days,
            rowCount: record.integer("row_count") ?? 0,
            firstCellsKey: record.integer("first_cells_key"))
    }
}

extension StatedBalance {
    fileprivate init?(_ record: Record) {
        guard let day = record.day("date"), let amount = record.integer("amount"),
            let rowsSum = record.integer("rows_sum")
        else { return nil }
        self.init(
            day: day, amount: amount, rowsSum: rowsSum, isOpening: record.integer("is_opening") == 1
        )
    }
}
