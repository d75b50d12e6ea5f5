/// What each column of a grid's table holds, going by its first rows.
struct GridSurvey {
    struct Column {
        let index: Int
        let heading: String
        let words: HeaderWords
        /// The cells of the first rows that are transactions, empty ones included.
        let cells: [String]

        var name: String { heading.isEmpty ? "column \(index + 1)" : heading }
        var filled: [String] { cells.filter { !AmountColumn.isBlank($0) } }
        var holdsDates: Bool { mostly { $0.isDate } }
        var holdsAmounts: Bool { mostly { $0.isAmount } }
        var holdsNegatives: Bool { filled.contains { WrittenAmount($0.utf8)?.isNegative == true } }
        var holdsWords: Bool {
            mostly { $0.contains(where: \.isLetter) && !$0.isAmount && !$0.isDate }
        }
        var holdsCurrencies: Bool { mostly { CurrencySigns.currency(for: $0) != nil } }
        var isStatus: Bool {
            words.isStatus
                || (!words.isKnown && !words.isNotes && !filled.isEmpty
                    && filled.allSatisfy(RowWords.isStatus))
        }
        var variety: Int { Set(filled).count }

        func mostly(_ test: (String) -> Bool) -> Bool {
            filled.count(where: test) * 2 > filled.count
        }
    }

    static let widestTable = 500

    /// Nil if the table has no header.
    let header: Int?
    /// The row where the table's body starts.
    let firstRow: Int
    let columns: [Column]
    /// How many cells a transaction's row usually has.
    let usualWidth: Int

    let rowsOfOtherTables: [Int]

    /// Nil if there is neither a header nor a row with a date and an amount.
    init?(_ grid: Grid) {
        guard let outline = TableOutline(grid) else { return nil }
        header = outline.header
        firstRow = outline.firstRow
        rowsOfOtherTables = outline.rowsOfOtherTables
        let (headings, sample) = (outline.headings, outline.sample)
        usualWidth = sample.map(\.count).sorted().dropFirst(max(0, sample.count - 1) / 2).first ?? 0
        columns = (0..<min(Self.widestTable, max(headings.count, sample.map(\.count).max() ?? 0)))
            .map { index in
                let heading = headings.dropFirst(index).first ?? ""
                return Column(
                    index: index, heading: heading, words: HeaderWords(heading),
                    cells: sample.map { $0.dropFirst(index).first ?? "" })
            }
    }

}

extension String {
    /// Whether a cell of amounts is in use. Banks fill the unused one of a pair with nothing or with zeros.
    var hasNonzeroDigit: Bool { contains(where: "123456789".contains) }
}
