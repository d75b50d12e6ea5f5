import Support

/// All the lines of a PDF, shaped in the style that the whole of it shows.
struct PrintedLines {
    /// In points: how far the edges of one column may differ.
    private static let slack = 3.0
    /// So many dates, one below another, are a column even if words stand before them.
    private static let shortestColumn = 3

    let lines: [ShapedLine]
    /// The right edges of the amounts that stand alone, in whole points.
    private let amountEdges: Set<Int>

    init(_ pages: [[PDFWord]]) {
        let texts = TextLine.all(on: pages)
        var style = ShapedLine.Style()
        style.hasWholeAmounts =
            pages.joined().count { PrintedAmount.hasDecimals($0.text) && $0.text.isAmount } < 3
        var shaped = texts.map { ShapedLine($0, style: style) }
        let rowDates = shaped.filter { $0.leadsWithDate && !$0.amounts.isEmpty }.map { $0.dates[0] }
        if rowDates.count(where: \.isDate) * 2 < rowDates.count, rowDates.contains(where: \.isDate)
        {
            style.hasShortYears = false
            shaped = texts.map { ShapedLine($0, style: style) }
        }

        let edges = shaped.filter { !$0.amounts.isEmpty || $0.leadsWithDate }.compactMap(\.dateLeft)
            .sorted()
        let pageHeads = Self.pageHeads(among: shaped)
        lines = shaped.flatMap { line -> [ShapedLine] in
            guard let left = line.dateLeft else { return [line] }
            guard !pageHeads.contains(line.line.number) else { return [line.undated(style: style)] }
            let support =
                edges.partitionPoint { $0 > left + Self.slack }
                - edges.partitionPoint { $0 >= left - Self.slack }
            let hasAmounts = !line.amounts.isEmpty
            let isRow =
                line.leadsWithDate
                ? hasAmounts || support > 1 : hasAmounts && support >= Self.shortestColumn
            return isRow ? line.parted(style: style) : [line.undated(style: style)]
        }
        let alone = lines.flatMap(\.amounts).filter(\.standsAlone)
        amountEdges = Set(alone.map { Self.wholePoints($0.span.upperBound) })
    }

    /// The numbers of the lines that have a date and head several pages, such as the period.
    private static func pageHeads(among lines: [ShapedLine]) -> Set<Int> {
        let firstRows = Dictionary(grouping: lines, by: \.line.page).values.flatMap {
            $0.prefix { $0.amounts.isEmpty }.dropLast(2)
        }
        let alike = Dictionary(grouping: firstRows.filter { $0.dateWords != nil }, by: \.line.text)
        return Set(alike.values.filter { $0.count > 1 }.joined().map(\.line.number))
    }

    /// The amounts of a line that are no part of a sentence. A long name may run up to its amount,
    /// which then still ends where others do.
    func columnAmounts(on shaped: ShapedLine) -> [PrintedAmount] {
        shaped.amounts.filter { amount in
            let endsPhrase =
                shaped.line.phrase(around: amount.words.upperBound - 1).upperBound
                == amount.words.upperBound
            return amount.standsAlone
                || endsPhrase && amountEdges.contains(Self.wholePoints(amount.span.upperBound))
        }
    }

    private static func wholePoints(_ position: Double) -> Int {
        Int(exactly: position.rounded()) ?? 0
    }
}
