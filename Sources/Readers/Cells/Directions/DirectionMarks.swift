import Ledger

/// Says for each row which way its money goes, by a word in a column of its own or by `DR` or `CR`
/// beside the amount.
///
/// Marked amounts may have signs as well. The usual sign of each way is that of most of its rows,
/// so a row with the other sign is a reversal.
struct DirectionMarks {
    private let marks: [MoneyDirection?]

    init(_ marks: [MoneyDirection?]) {
        self.marks = marks
    }

    /// Reads a column of words. Beside signed amounts other words do no harm, and make this nil.
    /// Beside unsigned ones they are `UnreadableCells`.
    init?(in column: RawColumn, beside numbers: [DecimalNumber?]) throws {
        let texts = column.texts
        let meanings = texts.strings.map { DirectionWords.direction(ofWordOrType: $0 ?? "") }
        let unknownRows = texts.codes.indices.filter { row in
            let code = texts.codes[row]
            return meanings[code] == nil && !texts.strings.isBlank(code)
        }
        if numbers.hasNegatives, !unknownRows.isEmpty { return nil }
        try UnreadableCells.check(unknownRows, of: column, expected: "a word for money in or out")
        marks = texts.codes.map { meanings[$0] }
    }

    /// These marks with the gaps filled, where only the credits or only the debits are marked: the
    /// rest are then the other.
    var completed: DirectionMarks {
        let hasOut = marks.contains(.moneyOut)
        guard hasOut != marks.contains(.moneyIn) else { return self }
        let marked: MoneyDirection = hasOut ? .moneyOut : .moneyIn
        return DirectionMarks(marks.map { $0 ?? marked.opposite })
    }

    /// The rows whose way neither a mark nor a sign shows. Signs show it only if the two ways
    /// differ in sign.
    func undecidedRows(of numbers: [DecimalNumber?]) -> [Int] {
        guard isNegative(.moneyOut, in: numbers) == isNegative(.moneyIn, in: numbers) else {
            return []
        }
        return marks.indices.filter { marks[$0] == nil && numbers[$0]?.units != 0 }
    }

    /// Makes money out positive. Rows without a mark are read with the sign of `spending`, or if
    /// that is nil with the sign of the marked money out.
    func orient(_ numbers: inout [DecimalNumber?], spending: ReadingOptions.Sign?) {
        let flipsOut = isNegative(.moneyOut, in: numbers)
        let flipsIn = !isNegative(.moneyIn, in: numbers)
        let flipsUnmarked = spending.map { $0 == .negative } ?? flipsOut
        numbers.negate { row in
            switch marks[row] {
            case .moneyOut: flipsOut
            case .moneyIn: flipsIn
            case nil: flipsUnmarked
            }
        }
    }

    private func isNegative(_ direction: MoneyDirection, in numbers: [DecimalNumber?]) -> Bool {
        numbers.isMostlyNegative { row in marks[row] == direction }
    }
}
