import Ledger

/// A statement's rows. Each is put together when it is asked for, since a million whole ones would
/// take half a gigabyte.
package struct StatementRows: RandomAccessCollection, Sendable {
    /// What sums and proofs need of a row.
    package struct Figures: Sendable {
        /// Minor units. Money out is positive.
        package internal(set) var amount: Int
        package let day: Day
        /// Where the row's own day is that of the purchase.
        var bookingDay: Day?
        package internal(set) var isWithdrawal = false
        // Narrow, to keep a row small.
        var partPosition: Int32 = 0
        let index: Int32
        let lineNumber: Int32

        /// The position of its account in `Statement.parts`.
        package var part: Int { Int(partPosition) }
        var line: Int { Int(lineNumber) }
    }

    /// What a row has beside its figures, by its position in the table that it was read from.
    final class Columns: Sendable {
        let details: RowDetails
        let currencies: RowCurrencies
        let originals: [ForeignAmount?]?
        let source: @Sendable (_ index: Int) -> RowSource

        init(
            details: RowDetails, currencies: RowCurrencies, originals: [ForeignAmount?]?,
            source: @escaping @Sendable (Int) -> RowSource
        ) {
            self.details = details
            self.currencies = currencies
            self.originals = originals
            self.source = source
        }

        /// Of a file that has no rows, so nothing is ever looked up in it.
        static let empty = Columns(
            details: RowDetails(of: RawTable(title: "", columns: [])) { _ in false },
            currencies: RowCurrencies(nil, orElse: .usd), originals: nil
        ) { _ in RowSource() }
    }

    package internal(set) var figures: [Figures] = []
    /// By part.
    var accounts: [String] = []
    var columns = Columns.empty

    package var startIndex: Int { 0 }
    package var endIndex: Int { figures.count }

    package subscript(position: Int) -> StoredRow {
        let own = figures[position]
        var row = withoutSource(at: position)
        row.source = columns.source(Int(own.index))
        row.source.line = own.line
        row.source.bookingDay = own.bookingDay
        return row
    }

    /// This spares writing out the row's cells.
    @inline(__always)
    package func withoutSource(at position: Int) -> StoredRow {
        let own = figures[position]
        var row = StoredRow(
            day: own.day, amount: own.amount, currency: currency(at: position), name: nil)
        row.original = columns.originals?[own.index]
        row.account = own.part < accounts.count ? accounts[own.part] : nil
        columns.details.fill(&row, from: Int(own.index))
        return row
    }

    package func currency(at position: Int) -> Currency {
        columns.currencies[Int(figures[position].index)]
    }

    /// `positions` ascend, so as many as there are rows are all of them.
    package func keeping(_ positions: [Int]) -> StatementRows {
        var rows = self
        if positions.count < count { rows.figures = positions.map { figures[$0] } }
        return rows
    }
}
