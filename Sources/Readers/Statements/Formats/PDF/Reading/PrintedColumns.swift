/// The columns in which a PDF's amounts stand, from left to right.
struct PrintedColumns {
    /// In points: how far beside a column a short amount may stand and still be in it.
    private static let slack = 2.0

    private let rows: [PrintedRow]
    private var spans: [ClosedRange<Double>] = []
    /// For each section, the span that most of its rows have an amount in.
    private var mainSpans: [Int: ClosedRange<Double>] = [:]

    /// Keeps the `most` columns that the rows at `indices` use most.
    init(of rows: [PrintedRow], among indices: [Int], most: Int) {
        self.rows = rows
        let used = Self.clusters(of: indices.flatMap { rows[$0].amounts })
        spans = used.sorted { $0.count > $1.count }.prefix(most).map(\.span).sorted {
            $0.lowerBound < $1.lowerBound
        }
        for (section, own) in Dictionary(
            grouping: indices.filter { rows[$0].isDated }, by: { rows[$0].section })
        {
            // Of two that are as full, the one to the left is what was paid abroad.
            mainSpans[section] =
                Self.clusters(of: own.flatMap { rows[$0].amounts })
                .max { ($0.count, $0.span.lowerBound) < ($1.count, $1.span.lowerBound) }?.span
        }
    }

    var count: Int { spans.count }

    /// The column of each of a row's amounts.
    func positions(inRow index: Int) -> [Int?] {
        rows[index].amounts.map { Self.nearest(to: $0.span, among: spans) }
    }

    /// Which of a row's amounts is in its section's main column. A lone amount of a dated row is.
    func mainAmount(inRow index: Int) -> Int? {
        let row = rows[index]
        guard let span = mainSpans[row.section] else { return row.amounts.count - 1 }
        return row.amounts.lastIndex { $0.span.overlap(with: span) > -Self.slack }
            ?? (row.isDated ? row.amounts.count - 1 : nil)
    }

    private static func nearest(to span: ClosedRange<Double>, among spans: [ClosedRange<Double>])
        -> Int?
    {
        let overlaps = spans.map(span.overlap)
        guard let most = overlaps.max(), most > -slack else { return nil }
        return overlaps.firstIndex(of: most)
    }

    private static func clusters(of amounts: [PrintedAmount]) -> [(
        span: ClosedRange<Double>, count: Int
    )] {
        let mostClusters = 50
        var spans: [ClosedRange<Double>] = []
        var counts: [Int] = []
        for amount in amounts {
            if let position = nearest(to: amount.span, among: spans) {
                counts[position] += 1
            } else if spans.count < mostClusters {
                spans.append(amount.span)
                counts.append(1)
            }
        }
        return zip(spans, counts).map { (span: $0, count: $1) }
    }
}
