import Ledger

/// Rows tallied by two partitions at once.
struct CrossTable {
    private let down: Partition
    private let across: Partition
    /// By group of `down`, then by group of `across`.
    private(set) var cells: [[Tally]]

    /// The codes of both partitions start with those of `rows`.
    init(_ rows: [Row], down: Partition, across: Partition, in ledger: Ledger) {
        self.down = down
        self.across = across
        let emptyLine = [Tally](repeating: Tally(), count: across.keys.count)
        cells = Array(repeating: emptyLine, count: down.keys.count)

        // With few codes it is quicker to tally each pair of them first.
        if down.members.count * across.members.count <= rows.count {
            addByPairsOfCodes(rows, amounts: ledger.amounts, blanks: ledger.blankAmounts)
        } else {
            addOneByOne(rows, amounts: ledger.amounts, blanks: ledger.blankAmounts)
        }
    }

    private mutating func addByPairsOfCodes(_ rows: [Row], amounts: [Int], blanks: [Bool]?) {
        let width = across.members.count
        var pairs = [Tally](repeating: Tally(), count: down.members.count * width)
        for (position, row) in rows.enumerated() {
            let pair = Int(down.codes[position]) * width + Int(across.codes[position])
            pairs[pair].add(row, amounts: amounts, blanks: blanks)
        }
        for (pair, tally) in pairs.enumerated() {
            add(tally, downCode: Code(pair / width), acrossCode: Code(pair % width))
        }
    }

    private mutating func addOneByOne(_ rows: [Row], amounts: [Int], blanks: [Bool]?) {
        for (position, row) in rows.enumerated() {
            var tally = Tally()
            tally.add(row, amounts: amounts, blanks: blanks)
            add(tally, downCode: down.codes[position], acrossCode: across.codes[position])
        }
    }

    private mutating func add(_ tally: Tally, downCode: Code, acrossCode: Code) {
        for group in down.members[downCode] {
            for column in across.members[acrossCode] { cells[group][column].add(tally) }
        }
    }
}
