/// What may be a transaction in a PDF: a line with amounts, and the lines of text that go with it.
struct PrintedRow {
    let line: Int
    /// Its own dates, or else those of the row above.
    var dates: [String]
    let isDated: Bool
    var texts: [String]
    var amounts: [PrintedAmount]
    let section: Int
    /// What the heading above each of its amounts says of its way.
    var headedWays: [MoneyDirection?] = []
    /// Whether its words are those of a total or a balance, as a shop's may be too.
    var mayBeSum = false

    var label: String { texts.joined(separator: " ") }
    /// The letters of a currency's sign, as in S$50, are none.
    var hasWords: Bool {
        label.split(separator: " ").contains {
            $0.contains(where: \.isLetter) && !String($0).isAmount
        }
    }
}

/// The rows under one title.
struct PrintedSection {
    var way: PrintedWords.Way?
    /// Whether it lists balances, such as one for each day.
    var isOfBalances = false
}
