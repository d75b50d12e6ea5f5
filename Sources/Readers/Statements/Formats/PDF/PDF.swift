import Ledger
import Support

/// A statement that was made to be printed. Its rows are found by their shape, with no knowledge of
/// any bank, and are taken only if the statement's own balances or totals prove them.
package enum PDF: BinaryFormat {
    static let name = "PDF"

    /// Currency codes that are also words.
    private static let wordlikeCodes = CellWords.set(
        "ALL AMD BAM BOB COP CUP ESP GEL MAD MOP PEN PHP RON RUB SIT SOS TOP TRY ATS PTE DEM BEF")

    /// A few bytes of anything may come first.
    static func recognises(_ bytes: [UInt8]) -> Bool {
        FileSignature.pdf.begins(
            Array(bytes.prefix(64).drop { !$0.is("%") && !$0.isLetter && !$0.isDigit }))
    }

    static func cells(
        of bytes: [UInt8], named fileName: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        try DocumentLimit.check(bytes, of: "a PDF")
        return try cells(
            of: PDFToText(access: context.pdfAccess).pages(of: bytes, named: fileName), in: context)
    }

    /// Reads what `pdftotext -bbox` wrote, for the fuzzer. Returns how many rows that holds.
    package static func rowCount(inWords output: [UInt8], context: Statement.Context) throws -> Int
    {
        try cells(of: PDFToText.pages(in: output), in: context).table.count
    }

    static func cells(of pages: [[PDFWord]], in context: Statement.Context) throws -> StatementCells
    {
        guard !pages.allSatisfy(\.isEmpty) else {
            throw Diagnostic(
                "this PDF has no text, so it is probably a scan",
                hint: "download the statement again from the bank")
        }
        let printed = PrintedLines(pages)
        let table = PrintedTable(printed)
        let solution = try PDFSolver(table, figures: PrintedFigure.all(in: printed)).solve(
            spending: context.flags.reading.spending)

        var cells = try records(of: solution, in: table, context: context)
            .cells(format: name, settled: ReadingOptions(spending: .negative, decimal: .point))
        cells.currency = currency(of: solution.reading, in: table, usual: context.currency)
        cells.accountNumber = table.otherTexts.lazy.compactMap(AccountNumber.after).first
        cells.isProvenByTotals = solution.start == nil
        // The amounts have been given their signs, which no flag or earlier answer may turn again.
        cells.hasFinalAmounts = true
        return cells
    }

    private static func records(
        of solution: PDFSolver.Solution, in table: PrintedTable, context: Statement.Context
    ) throws -> RecordList {
        let items = solution.reading.items
        let rows = items.map { table.rows[$0.row] }
        let taken = Set(items.map(\.row))
        let otherDates = table.rows.indices.filter { !taken.contains($0) }.flatMap {
            table.rows[$0].dates
        }
        let dates = try PDFDates(
            of: rows, otherTexts: table.otherTexts + otherDates, context: context)
        var records = RecordList()
        records.declaredAccounts = [
            StatementCells.Account(type: solution.reading.isDebt ? .card : nil)
        ]
        if let start = solution.start {
            records.add(
                balance: StatedFigure(kind: .opening, line: rows[0].line, amount: text(start)))
        }
        for (index, row) in rows.enumerated() {
            let date = dates.purchases[index]?.iso ?? row.dates[0]
            let written = [
                WrittenCell(label: "date", text: date),
                WrittenCell(label: "text", text: row.texts.joined(separator: "\n")),
                WrittenCell(
                    label: "amounts", text: row.amounts.map(\.text).joined(separator: "  ")),
            ]
            records.add(
                Record(
                    date: date, amount: text(items[index].amount),
                    bookingDate: dates.bookings[index]?.iso, name: row.texts.first,
                    notes: row.texts.dropFirst().joined(separator: " "),
                    source: RowSource(cells: written.json)),
                line: row.line)
        }
        if let start = solution.start, let last = rows.last {
            records.add(
                balance: StatedFigure(
                    kind: .closing, line: last.line,
                    amount: text(Int(clamping: Int128(start) + solution.reading.net))))
        }
        for (index, row) in table.rows.enumerated() where row.isDated && !taken.contains(index) {
            records.leaveOut(
                line: row.line,
                row.mayBeSum || table.sections[row.section].isOfBalances
                    ? .balance : .outsideBalance)
        }
        return records
    }

    private static func text(_ thousandths: Int) -> String {
        DecimalNumber(units: thousandths, scale: RunningBalance.scale).text
    }

    /// That of the amounts, or else the only one that the lines around the rows name.
    private static func currency(of reading: PDFReading, in table: PrintedTable, usual: Currency)
        -> Currency?
    {
        let own = Set(
            reading.items.compactMap { table.rows[$0.row].amounts[$0.amountIndex].currency })
        guard own.isEmpty else { return own.count == 1 ? own.first : nil }
        let rowTexts = Set(reading.items.flatMap { table.rows[$0.row].texts })
        let words = table.otherTexts.filter { !rowTexts.contains($0) }.flatMap {
            $0.split { !$0.isLetter && !$0.isCurrencySymbol }
        }
        let named = Set(
            words.filter {
                $0.count == 3 && $0 == $0.uppercased() && !wordlikeCodes.contains(String($0))
                    || $0.contains(where: \.isCurrencySymbol)
            }
            .compactMap { CurrencySigns.currency(for: String($0)) })
        // A bare $ is the currency of the amounts, and any other is then that of a purchase abroad.
        let hasSharedSign = words.contains {
            $0.count == 1 && $0.first?.isCurrencySymbol == true
                && CurrencySigns.isShared(String($0))
        }
        return named.contains(usual)
            ? usual : named.count == 1 && !hasSharedSign ? named.first : nil
    }
}
