import Ledger

extension Grid {
    /// Writes out the dates of a table in which they have only a day and a month. Throws if neither
    /// the flags nor the file give a year, or if day and month could be swapped. Returns whether
    /// the table is such a one.
    mutating func writeOutYears(in context: Statement.Context) throws -> Bool {
        let top = rows.prefix(TableOutline.linesAboveHeader + ColumnSample.size).map(cells)
        let columns = Self.yearlessColumns(in: top)
        guard let firstColumn = columns.first else { return false }
        let otherLines = top.filter { YearlessDates.completed($0.cell(at: firstColumn)) == nil }
        let dates = YearlessDates(
            besides: Array(otherLines.joined()), givenYear: context.flags.year, today: context.today
        )

        // Row by row, so that the years of all columns run on together.
        let texts = rows.flatMap { row in columns.map { text(row: row, column: $0) } }
        let policy = ReadingPolicy(
            origin: .statement, today: context.today, stated: context.flags.reading,
            remembered: context.remembered.reading)
        let days = try policy.settle(\.dates) { order in
            try dates.days(of: texts, order: order)
        }
        for (position, day) in days.enumerated() {
            guard let day else { continue }
            replaceCell(
                row: position / columns.count, column: columns[position % columns.count],
                with: day.iso)
        }
        return true
    }

    /// The columns that have such a date in more rows than have a whole one. Under no heading for
    /// dates, 14.05 is an amount.
    private static func yearlessColumns(in rows: [[String]]) -> [Int] {
        let header = rows.firstIndex(where: TableOutline.isHeader)
        let body = rows.dropFirst(header.map { $0 + 1 } ?? 0).filter {
            $0.contains(where: \.isAmount)
        }
        let wholeCount = body.count(where: TableOutline.looksLikeTransaction)
        guard wholeCount * 2 <= body.count else { return [] }
        let width = Swift.min(GridSurvey.widestTable, body.map(\.count).max() ?? 0)
        let candidates =
            header.map { TableOutline.dateColumns(under: rows[$0]) } ?? Array(0..<width)
        return candidates.filter { column in
            let count = body.count { cells in
                let cell = cells.cell(at: column)
                return (header != nil || !cell.isAmount) && YearlessDates.completed(cell) != nil
            }
            return count > wholeCount && count * 2 >= body.count
        }
    }
}
