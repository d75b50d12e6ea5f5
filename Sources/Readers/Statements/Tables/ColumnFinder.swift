import Ledger
import Support

/// Gives a table's columns their roles: by `--columns`, then by heading, then by what they hold.
struct ColumnFinder {
    typealias Column = GridSurvey.Column

    let columns: [Column]
    let currency: Currency
    private(set) var roles: [ColumnRole: Int] = [:]
    /// Where payer and payee have a column each, the payer's: the other party of money in.
    private(set) var payer: Int?
    /// Stands in for the date of the purchase in rows that have none, such as fees.
    private(set) var postingDate: Int?

    /// Throws an `Ambiguity` if the date or the amount could be one of several columns.
    init(_ survey: GridSurvey, given: String?, currency: Currency) throws {
        columns = survey.columns
        self.currency = currency
        for assignment in given?.split(separator: ",") ?? [] { try assign(String(assignment)) }
        findDate()
        let candidates = findMoney()
        findDirection()
        findCurrencies()
        findLabels()
        findNameAndNotes()
        guard roles[.date] != nil, hasMoney else { throw question(amounts: candidates) }
    }

    var free: [Column] { columns.filter { !roles.values.contains($0.index) } }
    var hasMoney: Bool { ColumnRole.money.contains { roles[$0] != nil } }

    mutating func give(_ role: ColumnRole, to column: Column?) {
        if roles[role] == nil { roles[role] = column?.index }
    }

    private mutating func assign(_ assignment: String) throws {
        let sides = assignment.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
        guard sides.count == 2 else {
            throw Diagnostic(
                "--columns cannot read \(assignment.quoted)",
                hint: "write it as date=1,name=3,amount=4")
        }
        let name = Field(standard: sides[0])?.name ?? sides[0]
        let known: [ColumnRole] = ColumnRole.allCases.filter {
            ![.id, .isIncome, .isExpense, .isDeleted, .time].contains($0)
        }
        guard let role = known.first(where: { $0.rawValue.lowercased() == name.lowercased() })
        else {
            throw Diagnostic.unknown(
                "role for --columns called", sides[0], among: known.map(\.rawValue), at: nil)
        }
        let index =
            Int(sides[1]).map { $0 &- 1 }
            ?? columns.firstIndex { CellWords.plain($0.heading) == CellWords.plain(sides[1]) }
        guard let index, columns.indices.contains(index) else {
            throw Diagnostic(
                "there is no column \(sides[1].quoted)",
                hint: (["the columns are:"] + listing).joined(separator: "\n"))
        }
        roles[role] = index
    }

    /// Of two dates, that of the purchase: by its heading, or else the fuller and then the earlier.
    private mutating func findDate() {
        let named = free.filter { $0.words.dateRank != nil && ($0.holdsDates || $0.cells.isEmpty) }
        let candidates = named.isEmpty ? free.filter(\.holdsDates) : named
        let posted = named.first { $0.words.dateRank == 1 }
        defer {
            if roles[.date].map({ columns[$0].words.dateRank }) == 2 { postingDate = posted?.index }
        }
        func merit(_ column: Column) -> (Int, Int, Int) {
            let days = column.cells.compactMap { WrittenDate($0.utf8) }.compactMap {
                $0.day(in: .dmy) ?? $0.day(in: .mdy)
            }
            let isFull =
                days.count * 10 >= column.cells.count * 8
                || (column.words.dateRank == 2 && posted != nil)
            return (
                isFull ? 1 : 0, column.words.dateRank ?? 0,
                -days.reduce(0) { $0 + Int($1.number) } / max(1, days.count)
            )
        }
        give(
            .date,
            to: candidates.first { column in candidates.allSatisfy { merit($0) <= merit(column) } })
    }

    private mutating func findDirection() {
        guard let amount = roles[.amount] else { return }
        let isSigned = columns[amount].holdsNegatives
        let candidates = free.filter { column in
            let words = Set(column.filled + column.cells.filter { $0 == "-" })
            let known = words.filter {
                SignReader.isMoneyOut($0, amongOtherWords: column.words.isType && !isSigned) != nil
            }
            // A lone letter, or one word throughout, may be a code for something else.
            let isTelling =
                Set(known.map { SignReader.isMoneyOut($0, amongOtherWords: true) }).count == 2
                || known.contains { $0.count > 1 || !$0.allSatisfy(\.isASCII) }
            return isTelling && !column.words.isCategory && column.mostly(known.contains)
                && column.words.nameRank != 2
        }
        give(.direction, to: candidates.max { $0.filled.count < $1.filled.count })
    }

    private mutating func findCurrencies() {
        let money = ColumnRole.money.compactMap { roles[$0] }.first ?? 0
        let codes = free.filter { column in
            let isBeside =
                column.index == money + 1 && !column.words.isKnown
                && column.filled.allSatisfy { $0 == $0.uppercased() }
            return !column.words.isBalance
                && (column.words.isCurrency || column.heading.isEmpty || isBeside)
                && column.holdsCurrencies
        }
        give(.originalCurrency, to: codes.first(where: \.words.isForeign))
        give(.originalAmount, to: free.first { $0.words.isForeignAmount && $0.holdsAmounts })
        guard columns.indices.contains(money), columns[money].words.currency == nil else { return }
        // The nearest belongs to the amount, and one just after it rather than just before.
        func distance(_ column: Column) -> Int { abs(4 * (column.index - money) - 1) }
        give(
            .currency, to: codes.filter { !$0.words.isForeign }.min { distance($0) < distance($1) })
    }

    private mutating func findLabels() {
        give(.category, to: free.first { $0.words.isCategory && !$0.holdsAmounts })
        give(.subcategory, to: free.first { $0.words.isSubcategory })
        give(.tags, to: free.first { ["tags", "labels"].contains(Field.key($0.heading)) })
        give(
            .account,
            to: free.first {
                ["account", "accountname"].contains(Field.key($0.heading))
                    && $0.filled.count == $0.cells.count
            })
        give(.isBusiness, to: free.first { Field(standard: $0.heading) == .isBusiness })
        give(.kind, to: free.first { Field(standard: $0.heading) == .kind })
    }

    private mutating func findNameAndNotes() {
        // Headings decide, so that each export of one bank is read alike. Variety breaks ties and stands in for them.
        func merit(_ column: Column) -> (Int, Int) {
            (column.words.nameRank ?? 0, min(column.variety, 2))
        }
        let parties = free.filter { $0.words.nameRank != nil }
        if parties.contains(where: { $0.words.nameRank == 2 && !$0.words.isPayer }) {
            payer = free.first { $0.words.isPayer }?.index
        }
        // A payee's column may hold account numbers, or nothing, while one with an unknown heading holds the text.
        let hasNotes = free.contains { $0.words.isNotes && $0.holdsWords }
        let named = parties.filter { column in
            column.index != payer
                && (column.filled.isEmpty
                    ? hasNotes : column.filled.contains { $0.contains(where: \.isLetter) })
        }
        let unnamed = free.filter {
            $0.holdsWords && !$0.words.isNotes && !$0.isStatus && $0.index != payer
        }
        .max { ($0.variety, $0.filled.joined().count) < ($1.variety, $1.filled.joined().count) }
        give(
            .name,
            to: named.first { column in named.allSatisfy { merit($0) <= merit(column) } } ?? unnamed
        )
        let descriptions = free.filter { $0.words.nameRank == 1 && !$0.words.isForeign }
        let isPayee = roles[.name].map { columns[$0].words.nameRank == 2 } ?? false
        let notes = free.filter(\.words.isNotes)
        give(.notes, to: (isPayee ? descriptions + notes : notes + descriptions).first)
    }
}
