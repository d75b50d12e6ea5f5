/// A column's heading and its first cells, from which its role is told.
struct ColumnSample {
    /// How many rows a sample needs.
    static let size = 200

    let index: Int
    let heading: String
    let words: HeaderWords
    /// The cells of the first rows that are transactions, empty ones included.
    let cells: [String]
    /// Those of `cells` that are not blank.
    let filled: [String]
    private let numbersAreDates: Bool

    /// `allowsTimeStamps` lets numbers count as dates, under a heading that names one.
    init(index: Int, heading: String, cells: [String], allowsTimeStamps: Bool = false) {
        self.index = index
        self.heading = heading
        self.cells = cells
        words = HeaderWords(heading)
        filled = cells.filter { !CellWords.isBlank($0) }
        numbersAreDates = allowsTimeStamps && words.isDate && !words.namesMoney
    }

    /// What messages call the column.
    var name: String { heading.isEmpty ? "column \(index + 1)" : heading }
    var isFull: Bool { filled.count == cells.count }
    /// How many distinct values it holds.
    var variety: Int { Set(filled).count }

    var holdsDates: Bool { mostly { $0.isDate || (numbersAreDates && Double($0) != nil) } }
    var holdsAmounts: Bool { mostly(\.isAmount) }
    var holdsNegatives: Bool { filled.contains { WrittenAmount($0.utf8)?.isNegative == true } }
    var holdsCurrencies: Bool { mostly { CurrencySigns.currency(for: $0) != nil } }

    var holdsWords: Bool {
        mostly { cell in cell.contains(where: \.isLetter) && !cell.isAmount && !cell.isDate }
    }

    var holdsPaymentTypes: Bool { RowWords.arePaymentTypes(filled) }
    /// Whether any cell is other than empty or zero.
    var isInUse: Bool { filled.contains(where: \.hasNonzeroDigit) }
    var textLength: Int { filled.joined().count }

    /// Whether it holds account numbers, references or abbreviations, which name nobody.
    var holdsCodes: Bool {
        mostly { cell in
            cell.count(where: \.isNumber) * 2 > cell.count
                || cell.utf8.count <= 4 && cell == cell.uppercased()
        }
    }

    /// Whether it says which rows are booked, going by its heading or else by its cells.
    var isStatus: Bool {
        if words.isStatus { return true }
        guard !words.isKnown, !words.isNotes, !filled.isEmpty else { return false }
        return filled.allSatisfy(RowWords.isStatus)
    }

    /// Whether more than half of the filled cells pass. A few faulty ones must not hide a column.
    func mostly(_ test: (String) -> Bool) -> Bool {
        filled.count(where: test) * 2 > filled.count
    }
}
