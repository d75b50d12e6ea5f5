import Ledger
import Support

/// What a table's column of kinds, or its flag for income or expense, says of each row.
struct KindColumn {
    /// A column of numbers with this many distinct ones may be an enumeration of kinds.
    private static let sizesOfEnumerations = 2...3

    private let movements: [Movement?]

    /// Nil if the table does not say. A column that is named like a kind but holds something else
    /// loses that role, with a warning if it may tell income from spending all the same.
    init?(of table: inout RawTable, log: DiagnosticLog) throws {
        let named = table[.kind]
        if let named, let movements = try Self.movements(in: named, of: table.title, log: log) {
            self.movements = movements
            return
        }
        table[.kind] = nil
        let movements =
            try Self.flags(of: table) ?? named.flatMap(Self.signs)
            ?? Self.debitsAndCredits(in: table)
        guard let movements else { return nil }
        self.movements = movements
    }

    /// Nil where a row has only a direction, or nothing.
    var kinds: CodedColumn {
        var names = StringInterner()
        var knownCodes: [Movement: Code] = [:]
        let codes = movements.map { movement -> Code in
            guard let movement else { return 0 }
            if let code = knownCodes[movement] { return code }
            let code = names.code(for: movement.kind?.rawValue)
            knownCodes[movement] = code
            return code
        }
        return CodedColumn(codes: codes, strings: names.table)
    }

    /// Makes money out positive. Spending has the sign that is stated, or else that of most
    /// expenses, and income has that of most income. A refund or a credit is money in whatever its
    /// sign, since there may be too few to have a usual one.
    func orient(_ numbers: inout [DecimalNumber?], spending: ReadingOptions.Sign?) {
        let mostSpendingIsNegative = numbers.isMostlyNegative { row in
            (movements[row] ?? .expense).direction == .moneyOut
        }
        let spendingIsNegative = spending.map { $0 == .negative } ?? mostSpendingIsNegative
        let incomeIsNegative = numbers.isMostlyNegative { row in movements[row] == .income }
        for row in numbers.indices {
            let flips =
                switch movements[row] {
                case .expense, .transfer, .moneyOut, nil: spendingIsNegative
                case .income: !incomeIsNegative
                case .refund, .moneyIn: numbers[row].sign > 0
                }
            if flips { numbers[row] = numbers[row]?.negated }
        }
    }

    /// Nil unless every word is known. Among words for both expense and income, an unknown one is
    /// a slip, and throws `UnreadableCells`.
    private static func movements(in column: RawColumn, of title: String, log: DiagnosticLog) throws
        -> [Movement?]?
    {
        let texts = column.texts
        let words = texts.strings.map { $0?.trimmed ?? "" }
        let meanings = words.map(DirectionWords.movement)
        let isUnknown = words.indices.map { meanings[$0] == nil && !words[$0].isEmpty }
        let unknownCount = isUnknown.count { $0 }
        if unknownCount == 0, meanings.contains(where: { $0 != nil }) {
            return texts.codes.map { meanings[$0] }
        }
        if meanings.contains(.expense), meanings.contains(.income) {
            let rows = texts.codes.indices.filter { isUnknown[texts.codes[$0]] }
            try UnreadableCells.check(
                rows, of: column, expected: "expense, income, refund or transfer")
        }
        let mayBeEnumeration = column.holdsNumbers && sizesOfEnumerations.contains(unknownCount)
        if meanings.contains(.income) || mayBeEnumeration {
            warn(ofUnread: column, of: title, log: log)
        }
        return nil
    }

    private static func flags(of table: RawTable) throws -> [Movement?]? {
        if let column = table[.isIncome] {
            return try CellWords.flags(in: column).perRow { $0 == "true" ? .income : .expense }
        }
        if let column = table[.isExpense] {
            return try CellWords.flags(in: column).perRow { $0 == "true" ? .expense : .income }
        }
        return nil
    }

    /// Nil unless the column holds both plus and minus, and nothing else.
    private static func signs(in column: RawColumn) -> [Movement?]? {
        let texts = column.texts
        let words = texts.strings.texts.filter { !$0.isEmpty }
        guard Set(words) == Set(DirectionWords.signs.keys) else { return nil }
        return texts.perRow { text in DirectionWords.signs[text ?? ""].map(Movement.init) }
    }

    /// A column with a heading such as "Soll/Haben" that holds only words for the two ways. It
    /// stays a field, since predicates may name it. "Debit or credit" may also be the card that
    /// paid, so the heading must not speak of cards, and some money must go out.
    private static func debitsAndCredits(in table: RawTable) -> [Movement?]? {
        guard table[.amount] != nil else { return nil }
        for extra in table.extraColumns {
            let heading = HeaderWords(extra.column.name)
            guard heading.namesBothWays, !heading.suggestsCard else { continue }
            let texts = extra.column.texts
            let words = texts.strings.texts.map(\.trimmed).filter { !$0.isEmpty }
            let directions = words.map(DirectionWords.direction(ofWord:))
            guard directions.contains(.moneyOut), !directions.contains(nil) else { continue }
            return texts.perRow { text in
                DirectionWords.direction(ofWord: text?.trimmed ?? "").map(Movement.init)
            }
        }
        return nil
    }

    private static func warn(ofUnread column: RawColumn, of title: String, log: DiagnosticLog) {
        let field = Field(column: column.name).name
        let value = column.holdsNumbers ? "1" : "'income'"
        log.warn(
            """
            \(title): column \(column.name.quoted) may tell income from spending, \
            but every row counts as spending
            """,
            hint: """
                if some rows are income, add a rule to expense-site.yml, such as:
                rules:
                  - {if: "\(field) == \(value)", set: {kind: income}}
                """)
    }
}

extension Movement {
    /// A movement that says no more than its direction.
    fileprivate init(_ direction: MoneyDirection) {
        self = direction == .moneyOut ? .moneyOut : .moneyIn
    }
}
