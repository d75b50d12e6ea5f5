import Ledger

/// How many rows speak for each sign of spending. A row votes if something other than its amount
/// shows which way it goes: a word in its type or description, or a copy of the amount in a column
/// of debits or credits.
struct SignVotes {
    /// Only this many rows vote, which is plenty, and keeps a long file quick.
    static let mostRows = 2000

    private(set) var positive = 0
    private(set) var negative = 0

    init(on numbers: [DecimalNumber?], in table: RawTable, mark: ReadingOptions.DecimalMark?) {
        let voters = numbers.prefix(Self.mostRows)
        for (index, column) in table.columns.enumerated() {
            let heading = HeaderWords(column.name)
            if heading.isOut || heading.isIn, index != table.roles[.amount] {
                let direction: MoneyDirection = heading.isOut ? .moneyOut : .moneyIn
                countCopies(of: voters, in: column, meaning: direction, mark: mark ?? .point)
            }
            if index == table.roles[.direction] || heading.isType {
                countWords(beside: voters, in: column, meaning: DirectionWords.direction(inType:))
            } else if index == table.roles[.name] || index == table.roles[.notes] {
                countWords(
                    beside: voters, in: column, meaning: DirectionWords.direction(inDescription:))
            }
        }
    }

    private mutating func countCopies(
        of numbers: ArraySlice<DecimalNumber?>, in column: RawColumn,
        meaning direction: MoneyDirection, mark: ReadingOptions.DecimalMark
    ) {
        for row in numbers.indices {
            guard let number = numbers[row], let text = column.text(at: row),
                let copy = WrittenAmount(text.utf8)?.number(mark),
                copy.units.magnitude == number.units.magnitude
            else { continue }
            count(number, as: direction)
        }
    }

    private mutating func countWords(
        beside numbers: ArraySlice<DecimalNumber?>, in column: RawColumn,
        meaning: (String) -> MoneyDirection?
    ) {
        var meanings: [Code: MoneyDirection?] = [:]
        for row in numbers.indices {
            guard let number = numbers[row], case .text(let code) = column[row] else { continue }
            let direction = meanings[code] ?? meaning(column.strings[code] ?? "")
            meanings.updateValue(direction, forKey: code)
            if let direction { count(number, as: direction) }
        }
    }

    private mutating func count(_ number: DecimalNumber, as direction: MoneyDirection) {
        guard number.units != 0 else { return }
        if (direction == .moneyOut) == (number.units > 0) {
            positive += 1
        } else {
            negative += 1
        }
    }
}
