/// Gathers a statement's records into cells, with the line that each came from.
struct RecordList {
    private var dates = RawColumn(role: .date)
    private var amounts = RawColumn(role: .amount)
    private var names = RawColumn(role: .name)
    private var notes = RawColumn(role: .notes)
    private var categories = RawColumn(role: .category)
    private var accounts = RawColumn(role: .account)
    private var currencies = RawColumn(role: .currency)
    private var originalAmounts = RawColumn(role: .originalAmount)
    private var originalCurrencies = RawColumn(role: .originalCurrency)
    private var kinds = RawColumn(role: .kind)
    private var cardCodes = RawColumn(name: "mcc")
    private var bookingDates = RawColumn(name: "booking date")
    private var lines: [Int] = []
    private var sources: [RowSource] = []
    private var leftOut: [Omission] = []
    private var balances: [StatedFigure] = []
    /// Every account that the file names, with rows or without.
    var declaredAccounts: [StatementCells.Account] = []

    mutating func add(_ record: Record, line: Int) {
        dates.append(unlessEmpty: record.date)
        amounts.append(unlessEmpty: record.amount)
        names.append(unlessEmpty: record.name)
        notes.append(unlessEmpty: record.notes)
        categories.append(unlessEmpty: record.category)
        accounts.append(unlessEmpty: record.account)
        currencies.append(unlessEmpty: record.currency)
        originalAmounts.append(unlessEmpty: record.originalAmount)
        originalCurrencies.append(unlessEmpty: record.originalCurrency)
        kinds.append(unlessEmpty: record.kind)
        cardCodes.append(unlessEmpty: record.cardCode)
        bookingDates.append(unlessEmpty: record.bookingDate)
        lines.append(line)
        sources.append(record.source)
    }

    mutating func leaveOut(line: Int, _ reason: Omission.Reason) {
        leftOut.append(Omission(line: line, reason: reason))
    }

    /// An opening balance comes before its statement's records, and a closing one after them.
    mutating func add(balance: StatedFigure) {
        var placed = balance
        placed.rowsAbove = lines.count
        balances.append(placed)
    }

    /// `settled` holds what the format itself says about signs and decimal marks.
    func cells(format: String, settled: ReadingOptions, hasAccountNumbers: Bool = true)
        -> StatementCells
    {
        let columns = [
            dates, amounts, names, notes, categories, accounts, currencies, originalAmounts,
            originalCurrencies, kinds, cardCodes,
        ]
        var cells = StatementCells(
            format: format, table: RawTable(title: format, columns: columns), lines: lines,
            source: { [sources] row in sources[row] }, leftOut: leftOut, settled: settled,
            layout: format)
        cells.withdrawals = Set(sources.indices.filter { sources[$0].isWithdrawal })
        cells.bookingDates = bookingDates
        cells.accounts = declaredAccounts
        cells.hasAccountNumbers = hasAccountNumbers
        cells.figures = balances
        cells.hasExactFigures = true
        return cells
    }
}

extension RawColumn {
    /// A table gives a column the role that it is named after.
    fileprivate init(role: ColumnRole) {
        self.init(name: role.rawValue)
    }

    fileprivate mutating func append(unlessEmpty text: String?) {
        append(text == "" ? nil : text)
    }
}
