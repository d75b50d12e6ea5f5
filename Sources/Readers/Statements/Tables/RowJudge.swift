import Support

/// Says what each row of a statement's table is. It must see them in order, since a title such as
/// "Pending transactions" holds for the rows below it.
struct RowJudge {
    enum Verdict {
        case transaction
        /// A transaction that is money in, though its mark does not say so.
        case refund
        case leftOut(reason: Omission.Reason)
        /// Text that runs on from the transaction above.
        case continuation([String])
        /// An empty row, or the header again.
        case nothing
    }

    private(set) var sawRowWithOnlyPostingDate = false
    private var isUnderPendingTitle: Bool
    /// The purchases that were cancelled, whose refunds are none either. Found when first needed.
    private var failedPayments: Set<[String]>?

    private let grid: Grid
    private let headings: [String]?
    private let longRows: LongRowCheck?

    // The positions of columns.
    private let date: Int
    private let postingDate: Int?
    private let everyDate: Set<Int>
    private let money: [Int]
    private let texts: [Int]
    private let name: Int?
    private let types: [Int]
    private let labels: [Int]
    private let status: Int?
    private let direction: Int?

    private let isDate: CellTest
    private let isBlank: CellTest
    private let isPending: CellTest
    private let hasFailed: CellTest
    private let isBalance: CellTest
    private let isNeutral: CellTest

    init(_ grid: Grid, survey: GridSurvey, finder: ColumnFinder, findsBalances: Bool) {
        let money = finder.roles.moneyPositions
        let texts = [ColumnRole.name, .notes].compactMap { finder.roles[$0] }
        let dated = survey.columns.filter { $0.words.isDate && $0.cells.contains(where: \.isDate) }
        self.grid = grid
        self.money = money
        self.texts = texts
        date = finder.roles[.date] ?? 0
        postingDate = finder.postingDate
        everyDate = Set([date] + dated.map(\.index))
        name = finder.roles[.name]
        types = survey.columns.filter(\.words.isType).map(\.index)
        labels = survey.columns.filter { $0.holdsWords || $0.filled.isEmpty }.map(\.index)
        status = survey.columns.first(where: \.isStatus)?.index
        direction = finder.roles[.direction]

        headings = survey.header.map(grid.cells)
        longRows = headings.map { headings in
            LongRowCheck(
                grid: grid, headingCount: headings.count, usualWidth: survey.usualWidth,
                money: money, texts: texts)
        }
        isUnderPendingTitle = survey.header.map { Self.hasPendingTitle(grid, above: $0) } ?? false

        isDate = CellTest(grid, \.isDate)
        // Most cells end in a digit, and are spared the work on strings.
        isBlank = CellTest(grid) { $0.utf8.last?.isDigit != true && CellWords.isBlank($0) }
        isPending = CellTest(grid, RowWords.isPending)
        hasFailed = CellTest(grid, RowWords.hasFailed)
        isBalance = CellTest(grid) { findsBalances && RowWords.isBalance($0) }
        isNeutral = CellTest(grid, RowWords.isNeutral)
    }

    private static func hasPendingTitle(_ grid: Grid, above header: Int) -> Bool {
        for row in (0..<header).reversed() {
            let filled = grid.cells(inRow: row).filter { !$0.isEmpty }
            guard let title = filled.first else { continue }
            return filled.count == 1 && RowWords.titlesPendingRows(title)
        }
        return false
    }

    /// Throws at a second table, and at a row whose amount may have slipped into another cell.
    mutating func verdict(on row: Int, followsTransaction: Bool) throws -> Verdict {
        let isOnlyPosted = isBlank(row, date) && isDate(row, postingDate)
        if isOnlyPosted { sawRowWithOnlyPostingDate = true }
        let hasAmount = money.contains { !isBlank(row, $0) }
        if hasAmount, isMarkedPending(row) { return .leftOut(reason: .pending) }
        if hasFailed(row, status) { return .leftOut(reason: .failed) }
        guard isDate(row, date) || isOnlyPosted else {
            return try verdict(onUndated: row, followsTransaction: followsTransaction)
        }
        if isLabelledAsBalance(row) { return .leftOut(reason: .balance) }
        guard hasAmount else { return .leftOut(reason: .noAmount) }
        if isNeutral(row, direction) { return isRefund(row) ? .refund : .leftOut(reason: .neutral) }
        try longRows?.check(row)
        return .transaction
    }

    /// A payment's reference may speak of a balance, so other columns count only without a name.
    private func isLabelledAsBalance(_ row: Int) -> Bool {
        let hasName = name.map { grid.code(row: row, column: $0) != 0 } ?? false
        if hasName { return isBalance(row, name) || types.contains { isBalance(row, $0) } }
        return labels.contains { isBalance(row, $0) }
    }

    private mutating func isRefund(_ row: Int) -> Bool {
        let words = (texts + [status].compactMap(\.self)).map { grid.text(row: row, column: $0) }
        guard words.contains(where: RowWords.isRefund) else { return false }
        let failed = failedPayments ?? Set(grid.rows.filter { hasFailed($0, status) }.map(payment))
        failedPayments = failed
        return !failed.contains(payment(in: row))
    }

    private func payment(in row: Int) -> [String] {
        ([name].compactMap(\.self) + money).map { grid.text(row: row, column: $0) }
    }

    /// Some banks write "Pending" in place of a date.
    private func isMarkedPending(_ row: Int) -> Bool {
        isUnderPendingTitle || isPending(row, status)
            || everyDate.contains { !isDate(row, $0) && isPending(row, $0) }
    }

    private mutating func verdict(onUndated row: Int, followsTransaction: Bool) throws -> Verdict {
        let cells = grid.cells(inRow: row)
        let filled = cells.indices.filter { !cells[$0].isEmpty }
        if filled.isEmpty || cells == headings { return .nothing }
        guard !TableOutline.isHeader(cells) else {
            throw Diagnostic(
                "a second table with other columns starts here", at: grid.span(ofRow: row),
                hint: "put each table in a file of its own")
        }
        let runsOn = followsTransaction && cells.count > 1 && filled.allSatisfy(texts.contains)
        if runsOn, !RowWords.isTotal(cells.joined(separator: " ")) {
            return .continuation(filled.map { cells[$0] })
        }
        let isTitle = filled == [0]
        if isTitle { isUnderPendingTitle = RowWords.titlesPendingRows(cells[0]) }

        let hasAmount = money.contains { cells.cell(at: $0).isAmount }
        if hasAmount { return verdict(onUndatedAmount: cells) }
        let statesBalance =
            cells.contains(where: \.isAmount) && cells.contains(where: RowWords.isBalance)
        return .leftOut(reason: statesBalance ? .balance : .text)
    }

    private func verdict(onUndatedAmount cells: [String]) -> Verdict {
        let dateCell = cells.cell(at: date)
        let hasText = texts.contains { !cells.cell(at: $0).isEmpty }
        let isSum = dateCell.isAmount && !dateCell.utf8.allSatisfy(\.isDigit) && !hasText
        let hasFaultyDate = dateCell.utf8.first?.isDigit == true && !isSum
        if hasFaultyDate { return .transaction }
        let words = cells.filter { !$0.isAmount }
        if RowWords.isTotal(words.joined(separator: " ")) {
            return .leftOut(reason: .total)
        }
        if words.contains(where: RowWords.titlesPendingRows) { return .leftOut(reason: .pending) }
        return .transaction
    }
}
