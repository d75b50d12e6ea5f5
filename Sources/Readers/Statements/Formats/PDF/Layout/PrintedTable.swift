import Support

/// Gathers a PDF's lines into rows and sections, by their shape and place alone.
///
/// A row starts at a date, or at an amount below a dated row. Text that is indented past the dates
/// belongs to the nearest row, and any other is a title. A new page goes on with the same section,
/// unless its title names another way for the money.
struct PrintedTable {
    /// Of a line's height: a greater distance parts a text from the row above.
    private static let farthestLine = 2.2
    private static let longestTitle = 8

    private(set) var rows: [PrintedRow] = []
    private(set) var sections = [PrintedSection()]
    /// The lines that are no part of a dated row.
    private(set) var otherTexts: [String] = []

    private let printed: PrintedLines
    private var titles: [String] = []
    private var header: TextLine?
    /// Text that waits for the row below it.
    private var textsAbove: [String] = []
    private var lastLineOfRow: TextLine?
    /// The rows that start just below another.
    private var adjoiningRows: [Int] = []
    private var lastPageOfRow = 0
    private var textsLeft = 0.0
    private var lastDates: [String] = []
    /// Whether a row's amount stands on its last line, so that text after it starts the next row.
    private var endsRowsWithAmounts = false

    init(_ printed: PrintedLines) {
        self.printed = printed
        let dated = printed.lines.filter { $0.dateWords != nil }
        let waiting = dated.count { $0.hasWords && printed.columnAmounts(on: $0).isEmpty }
        endsRowsWithAmounts = waiting * 4 > dated.count
        for index in printed.lines.indices { take(lineAt: index) }
        // A row's second line may start with its value date.
        for index in adjoiningRows.reversed() where rows[index].amounts.isEmpty {
            rows[index - 1].texts += rows[index].texts
        }
        rows.removeAll { $0.amounts.isEmpty }
        for index in rows.indices {
            rows[index].mayBeSum = PrintedWords.mayBeSum(
                rows[index].texts.first ?? "", isDated: rows[index].isDated)
        }
    }

    private mutating func take(lineAt index: Int) {
        let shaped = printed.lines[index]
        let amounts = printed.columnAmounts(on: shaped)
        let text = description(on: shaped, besides: amounts)
        if shaped.dateWords == nil || amounts.isEmpty { otherTexts.append(shaped.line.text) }
        if let dateWords = shaped.dateWords {
            lastDates = shaped.dates
            textsLeft = shaped.line.words[dateWords.lowerBound].right
            startRow(shaped, text: text, amounts: amounts)
        } else if amounts.isEmpty {
            takeText(at: index)
        } else if followsRow(shaped.line), rows[rows.count - 1].amounts.isEmpty,
            !RowWords.isBalance(text)
        {
            if !text.isEmpty { rows[rows.count - 1].texts.append(text) }
            setAmounts(amounts)
            lastLineOfRow = shaped.line
        } else {
            startRow(shaped, text: text, amounts: amounts)
        }
    }

    // MARK: Rows

    private mutating func startRow(_ shaped: ShapedLine, text: String, amounts: [PrintedAmount]) {
        if followsRow(shaped.line), !text.isEmpty { adjoiningRows.append(rows.count) }
        settleSection(onNewPage: shaped.line.page != lastPageOfRow)
        rows.append(
            PrintedRow(
                line: shaped.line.number, dates: lastDates, isDated: shaped.dateWords != nil,
                texts: (textsAbove + [text]).filter { !$0.isEmpty }, amounts: [],
                section: sections.count - 1))
        setAmounts(amounts)
        textsAbove = []
        lastLineOfRow = shaped.line
        lastPageOfRow = shaped.line.page
    }

    private mutating func setAmounts(_ amounts: [PrintedAmount]) {
        rows[rows.count - 1].amounts = amounts
        rows[rows.count - 1].headedWays = amounts.map { amount in
            guard let header,
                let phrase = header.phrases.first(where: {
                    header.span($0).overlap(with: amount.span) > 0
                })
            else { return nil }
            let words = HeaderWords(header.text(phrase))
            return words.isOut ? .moneyOut : words.isIn ? .moneyIn : nil
        }
    }

    /// The words after the dates and before the last amount, or else those before the dates. What
    /// stands further out is beside the table.
    private func description(on shaped: ShapedLine, besides amounts: [PrintedAmount]) -> String {
        let line = shaped.line
        func words(in range: Range<Int>) -> String {
            let own = range.filter { index in !amounts.contains { $0.words.contains(index) } }
            let texts = own.map { line.words[$0].text }.filter {
                !$0.isDate || $0.utf8.allSatisfy(\.isDigit)
            }
            return texts.drop { $0.contains(":") && WrittenTime($0.utf8) != nil }.joined(
                separator: " ")
        }
        let start = shaped.dateWords?.upperBound ?? 0
        let after = words(
            in: start..<max(start, amounts.first?.words.lowerBound ?? line.words.count))
        guard !after.contains(where: \.isLetter) else { return after }
        let elsewhere =
            words(in: 0..<(shaped.dateWords?.lowerBound ?? 0)) + " "
            + words(in: start..<line.words.count)
        return elsewhere.trimmed
    }

    private func followsRow(_ line: TextLine) -> Bool {
        guard let last = lastLineOfRow, last.page == line.page else { return false }
        return line.middle - last.middle < Self.farthestLine * max(line.height, last.height)
    }

    // MARK: Text and titles

    private mutating func takeText(at index: Int) {
        let line = printed.lines[index].line
        let amountsLeft = rows.last?.amounts.last?.span.upperBound ?? .infinity
        if line.words[0].left > amountsLeft { return }
        let phrases = line.phrases.map(line.text)
        let text = line.phrases.filter { line.span($0).lowerBound < amountsLeft }.map(line.text)
            .joined(separator: " ")
        if phrases.count > 2,
            phrases.contains(where: { HeaderWords($0).namesMoney || HeaderWords($0).isBalance }),
            !line.text.contains(where: \.isNumber)
        {
            take(header: line)
        } else if standsJustAboveRow(index) {
            textsAbove.append(text)
        } else if line.words[0].left > textsLeft, followsRow(line) {
            let startsNextRow = endsRowsWithAmounts && !rows[rows.count - 1].amounts.isEmpty
            if startsNextRow {
                textsAbove.append(text)
            } else {
                rows[rows.count - 1].texts.append(text)
            }
            lastLineOfRow = line
        } else {
            if line.words.count <= Self.longestTitle { titles.append(line.text) }
            textsAbove = []
            lastLineOfRow = nil
        }
    }

    /// Other headings start another table, and a date above them is not that of a row below.
    private mutating func take(header line: TextLine) {
        if line.text != header?.text { titles.insert("", at: 0) }
        header = line
        lastLineOfRow = nil
        lastDates = rows.last { !$0.amounts.isEmpty }?.dates ?? lastDates
    }

    /// Where a row's date stands in the middle of its height, the first line of its text is above.
    private func standsJustAboveRow(_ index: Int) -> Bool {
        guard index + 1 < printed.lines.count else { return false }
        let (line, next) = (printed.lines[index].line, printed.lines[index + 1])
        guard let dateWords = next.dateWords, next.line.page == line.page,
            line.words[0].left > next.line.words[dateWords.lowerBound].right
        else { return false }
        let below = next.line.middle - line.middle
        let above =
            index > 0 && printed.lines[index - 1].line.page == line.page
            ? line.middle - printed.lines[index - 1].line.middle : .infinity
        return below < 1.5 * line.height && below < 0.85 * above
    }

    private mutating func settleSection(onNewPage: Bool) {
        defer { titles = [] }
        guard !titles.isEmpty else { return }
        let nearest = titles.suffix(3)
        let section = PrintedSection(
            way: nearest.compactMap(PrintedWords.way).last,
            isOfBalances: nearest.suffix(2).contains { HeaderWords($0).isBalance })
        let current = sections[sections.count - 1]
        let goesOn =
            onNewPage && !current.isOfBalances && !section.isOfBalances
            && (section.way == nil || section.way == current.way)
        if !goesOn { sections.append(section) }
    }
}
