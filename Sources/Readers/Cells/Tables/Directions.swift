import Ledger
import Support

/// Works out which way each row's money goes, from signs, words and flags.
package struct Directions {
    let options: ReadingOptions
    let log: DiagnosticLog

    /// Money out minus money in, for a source with a column for each. Either may be written with or without signs.
    package static func net(out: [DecimalNumber?], in received: [DecimalNumber?]?)
        -> [DecimalNumber?]
    {
        func upright(_ numbers: [DecimalNumber?]) -> [DecimalNumber?] {
            isMostlyNegative(numbers) ? numbers.map { $0?.negated } : numbers
        }
        guard let received else { return upright(out) }
        return zip(upright(out), upright(received)).map { out, received in
            guard let received, received.units != 0 else { return out ?? received }
            guard let out, out.units != 0 else { return received.negated }
            return Fraction(out).adding(Fraction(received.negated)).flatMap {
                DecimalNumber($0.text)
            }
        }
    }

    package static func isMostlyNegative(_ numbers: some Sequence<DecimalNumber?>) -> Bool {
        numbers.reduce(0) { $0 + $1.sign } < 0
    }

    /// Makes money out positive, and returns each row's kind where the table says it.
    /// A column named like a kind that holds something else loses that role.
    func orient(_ numbers: inout [DecimalNumber?], of table: inout RawTable) throws -> CodedColumn {
        let hasTwoColumns = table.roles[.amount] == nil
        guard let movements = try movements(of: &table) else {
            let sign = try hasTwoColumns ? .positive : options.spending ?? assumedSign(of: numbers)
            if sign == .negative { numbers = numbers.map { $0?.negated } }
            let goesBothWays = hasTwoColumns || sign == .negative
            return CodedColumn(
                repeating: goesBothWays ? nil : Kind.expense.rawValue, count: numbers.count)
        }
        func isMostlyNegative(_ wanted: CellWords.Movement...) -> Bool {
            Self.isMostlyNegative(
                zip(numbers, movements).lazy.map { wanted.contains($1 ?? .expense) ? $0 : nil })
        }
        let spendingIsNegative =
            options.spending.map { $0 == .negative } ?? isMostlyNegative(.expense, .moneyOut)
        let incomeIsNegative = isMostlyNegative(.income)
        var kinds: [Kind?] = []
        for (row, movement) in movements.enumerated() {
            let isNegative = numbers[row].sign < 0
            let (kind, flips): (Kind?, Bool) =
                switch movement {
                case .expense: (.expense, spendingIsNegative)
                case .transfer: (.transfer, spendingIsNegative)
                case .income: (.income, !incomeIsNegative)
                case .refund: (.expense, !isNegative)
                case .moneyIn: (nil, !isNegative)
                case .moneyOut, nil: (nil, spendingIsNegative)
                }
            if flips { numbers[row] = numbers[row]?.negated }
            kinds.append(kind)
        }
        return CodedColumn(kinds.lazy.map { $0?.rawValue })
    }

    private func assumedSign(of numbers: [DecimalNumber?]) throws -> ReadingOptions.Sign {
        guard Self.isMostlyNegative(numbers) else { return .positive }
        throw Ambiguity(
            problem: "most amounts are negative", option: "spending",
            readings: [
                Ambiguity.Reading(
                    value: "negative",
                    example: "negative amounts are spending, as a bank writes them"),
                Ambiguity.Reading(value: "positive", example: "negative amounts are refunds"),
            ])
    }

    private func movements(of table: inout RawTable) throws -> [CellWords.Movement?]? {
        if let column = table[.kind] {
            if let movements = try movements(in: column, title: table.title) { return movements }
            table[.kind] = nil
        }
        for (role, whenTrue) in [
            (ColumnRole.isIncome, CellWords.Movement.income), (.isExpense, .expense),
        ] {
            guard let flags = try table[role]?.flags() else { continue }
            let whenFalse: CellWords.Movement = whenTrue == .income ? .expense : .income
            return flags.perRow { $0 == "true" ? whenTrue : whenFalse }
        }
        return nil
    }

    private func movements(in column: RawColumn, title: String) throws -> [CellWords.Movement?]? {
        let texts = column.texts
        let words = texts.strings.map { $0?.trimmed ?? "" }
        let meanings = words.map(CellWords.movement)
        let unknown = Set(words.indices.filter { meanings[$0] == nil && !words[$0].isEmpty })
        if unknown.isEmpty, meanings.contains(where: { $0 != nil }) {
            return texts.codes.map { meanings[$0] }
        }
        if meanings.contains(.expense), meanings.contains(.income) {
            let rows = texts.codes.indices.filter { unknown.contains(Int(texts.codes[$0])) }
            try UnreadableCells.check(
                rows, of: column, expected: "expense, income, refund or transfer")
        }
        if meanings.contains(.income) || (column.holdsNumbers && (2...3).contains(unknown.count)) {
            log.warn(
                "\(title): column \(column.name.quoted) may tell income from spending, but every row counts as spending",
                hint: """
                    if some rows are income, add a rule to expense-site.yml, such as:
                    rules:
                      - {if: "\(Field(column: column.name).name) == \(column.holdsNumbers ? "1" : "'income'")", set: {kind: income}}
                    """)
        }
        return nil
    }
}
