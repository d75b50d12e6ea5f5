import Ledger
import Readers

/// Keeps a download in the store: its days, its balances, and each row as the bank wrote it.
struct DownloadWriter {
    /// A file with more breaks than this has been filtered or sorted, and they say nothing singly.
    private static let mostBreaks = 20

    private let connection: Connection
    private let bankRows: BatchInsert

    init(on connection: Connection) {
        self.connection = connection
        let columns = [
            "download", "expense", "is_shown", "line", "date", "booked", "amount",
            "original_amount", "original_currency", "name",
            "notes", "category", "tags", "kind", "statement_key", "cells", "cells_key", "reference",
            "corrects",
            "is_withdrawal",
        ]
        bankRows = BatchInsert(into: "bank_rows", columns: columns, on: connection)
    }

    /// Where the store has a row, and whether it has its amount from this download.
    typealias Place = (id: Int, isShown: Bool)

    /// `row` gives each of its rows as it was read. Returns the download's id.
    func write(
        _ download: Download, inImport number: Int, row: (_ index: Int) -> StoredRow,
        place: (_ index: Int) -> Place
    ) throws -> Int {
        try connection.run(
            """
            INSERT INTO downloads (import, file, layout, program, account, identifier, number,
                type, currency, first_day, last_day)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """,
            .integer(number), .text(download.file), .text(download.layout), .text(download.program),
            .text(download.account),
            .text(download.identifier),
            .text(download.number), .text(download.type?.rawValue), .text(download.currency.code),
            .text(download.days?.lowerBound.iso), .text(download.days?.upperBound.iso))
        let id = connection.lastInsertedID

        for balance in Self.telling(download.balances) {
            try connection.run(
                "INSERT INTO balances VALUES (?, ?, ?, ?, ?)", .integer(id), .text(balance.day.iso),
                .integer(balance.amount),
                .integer(balance.rowsSum), .integer(balance.isOpening ? 1 : 0))
        }
        try bankRows.run(count: download.rowCount) { index, values in
            let read = row(index)
            var bankRow = BankRow(read)
            (bankRow.id, bankRow.isShown) = place(index)
            Self.append(bankRow, read: read, download: id, to: &values)
        }
        return id
    }

    private static func append(
        _ row: BankRow, read: StoredRow, download: Int, to values: inout [SQLValue]
    ) {
        values.append(.integer(download))
        values.append(.integer(row.id))
        values.append(.integer(row.isShown ? 1 : 0))
        values.append(.integer(read.source.line))
        values.append(.text(row.day.iso))
        values.append(.text(row.bookingDay == row.day ? nil : row.bookingDay.iso))
        values.append(.integer(row.amount))
        values.append(.integer(read.original?.minorUnits))
        values.append(.text(read.original?.currency.code))
        values.append(.text(row.name))
        values.append(.text(row.notes))
        values.append(.text(read.category))
        values.append(RowColumn.tags.value(in: read))
        values.append(RowColumn.kind.value(in: read))
        values.append(.integer(row.key.stored))
        values.append(.text(read.source.cells))
        values.append(.integer(row.cellsKey))
        values.append(.text(row.reference))
        values.append(.text(row.corrects))
        values.append(.integer(row.isWithdrawal ? 1 : nil))
    }

    /// The first, the last, and those on either side of a break. The rows imply the others.
    private static func telling(_ balances: [StatedBalance]) -> [StatedBalance] {
        let breaks = balances.indices.dropFirst().filter {
            balances[$0].start != balances[$0 - 1].start
        }
        let besideBreaks = Set(breaks.count > mostBreaks ? [] : breaks.flatMap { [$0 - 1, $0] })
        return balances.indices.filter {
            $0 == 0 || $0 == balances.count - 1 || besideBreaks.contains($0)
        }.map { balances[$0] }
    }
}
