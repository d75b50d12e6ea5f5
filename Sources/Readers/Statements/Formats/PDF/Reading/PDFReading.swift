/// One way to take a PDF's rows: which of them are transactions, and which way each goes. Amounts
/// are in thousandths, and money in is positive.
struct PDFReading {
    struct Item: Equatable {
        /// The position in `PrintedTable.rows`.
        let row: Int
        /// Which of the row's amounts it is.
        let amountIndex: Int
        let amount: Int
        var balance: Int?
    }

    var items: [Item]
    /// Whether the statement counts what is owed upwards, as a card's does.
    let isDebt: Bool

    var isMostlyIn: Bool { items.count { $0.amount > 0 } > 2 * items.count { $0.amount < 0 } + 2 }
    var net: Int128 { items.reduce(0) { $0 + Int128($1.amount) } }
    var moneyOut: Int128 { items.reduce(0) { $0 - Int128(min(0, $1.amount)) } }
}
