import Ledger

/// Gives columns their roles: by heading first, and then by what they hold. It leaves a role open
/// where it cannot tell, so the caller must check for a date and money.
struct ColumnFinder {
    let columns: [ColumnSample]
    private(set) var roles: [ColumnRole: Int]
    /// Where payer and payee have a column each, the payer's: the other party of money in.
    private(set) var payer: Int?
    /// Stands in for the date of the purchase in rows that have none, such as fees.
    private(set) var postingDate: Int?
    /// The day of booking, where the row's date is another. A download takes its rows by this one.
    private(set) var bookingDate: Int?
    /// The columns that could be the amount, where that stays open.
    private(set) var possibleAmounts: [ColumnSample] = []

    /// The `given` roles stand. `currency` is the account's, which tells its amounts from others.
    init(_ columns: [ColumnSample], given: [ColumnRole: Int], currency: Currency?) {
        self.columns = columns
        roles = given
        findDate()
        findMoney(in: currency)
        findDirection()
        findCurrencies()
        findLabels()
        findTexts()
    }

    /// The columns that have no role.
    var free: [ColumnSample] { columns.filter { !roles.values.contains($0.index) } }

    /// The currency that the heading of the money names.
    var headedCurrency: Currency? {
        roles.moneyPositions.compactMap { columns[$0].words.currency }.first
    }

    private func column(_ role: ColumnRole) -> ColumnSample? { roles[role].map { columns[$0] } }

    private mutating func give(_ role: ColumnRole, to column: ColumnSample?) {
        if roles[role] == nil { roles[role] = column?.index }
    }

    // MARK: Date and money

    private mutating func findDate() {
        let named = free.filter { $0.words.isDate && ($0.holdsDates || $0.cells.isEmpty) }
        let candidates = named.isEmpty ? free.filter(\.holdsDates) : named
        let posted = named.first { $0.words.dateRank == .booking }
        give(.date, to: candidates.best { DateMerit(of: $0, hasStandIn: posted != nil) })
        if column(.date)?.words.dateRank == .purchase { postingDate = posted?.index }
        if posted?.index != roles[.date] { bookingDate = posted?.index }
    }

    private mutating func findMoney(in currency: Currency?) {
        guard roles.moneyPositions.isEmpty else { return }
        switch MoneyColumns(among: free, of: columns, currency: currency).find() {
        case .amount(let amount):
            give(.amount, to: amount)
        case .outAndIn(let out, let received):
            give(.moneyOut, to: out)
            give(.moneyIn, to: received)
        case .undecided(let candidates):
            possibleAmounts = candidates
        }
    }

    private mutating func findDirection() {
        guard let amount = column(.amount) else { return }
        let isSigned = amount.holdsNegatives
        let candidates = free.filter { Self.holdsDirections($0, besideSignedAmounts: isSigned) }
        give(.direction, to: candidates.best(by: \.filled.count))
    }

    /// Types such as "POS Debit" count only under a heading for types, and only where the amounts
    /// have no signs of their own.
    private static func holdsDirections(_ column: ColumnSample, besideSignedAmounts: Bool) -> Bool {
        guard !column.words.isCategory, column.words.nameRank != .party else { return false }
        let readsTypes = column.words.isType && !besideSignedAmounts
        // A dash is a blank elsewhere, but a minus here.
        let words = Set(column.filled + column.cells.filter { $0 == "-" })
        let known = words.filter { word in
            readsTypes
                ? DirectionWords.direction(ofWordOrType: word) != nil
                : DirectionWords.direction(ofWord: word) != nil
        }
        // One letter throughout may be a code for something else.
        let goesBothWays = Set(known.map(DirectionWords.direction(ofWordOrType:))).count == 2
        let hasWholeWord = known.contains { $0.count > 1 || !$0.allSatisfy(\.isASCII) }
        return (goesBothWays || hasWholeWord) && column.mostly(known.contains)
    }

    private mutating func findCurrencies() {
        let money = roles.moneyPositions.first ?? 0
        let candidates = free.filter { Self.namesCurrencies($0, withMoneyAt: money) }
        give(.originalCurrency, to: candidates.first(where: \.words.isForeign))
        give(.originalAmount, to: free.first { $0.words.isForeignAmount && $0.holdsAmounts })
        guard columns.indices.contains(money), columns[money].words.currency == nil else { return }
        // The nearest belongs to the amount, and one just after it rather than just before.
        func distance(_ column: ColumnSample) -> Int {
            2 * abs(column.index - money) + (column.index < money ? 1 : 0)
        }
        let own = candidates.filter { !$0.words.isForeign }
        let billed = own.filter { $0.words.isBilled && columns[money].words.isBilled }
        give(.currency, to: (billed.isEmpty ? own : billed).min { distance($0) < distance($1) })
    }

    /// Under an unknown heading, codes count only in capitals and right after the money.
    private static func namesCurrencies(_ column: ColumnSample, withMoneyAt money: Int) -> Bool {
        guard !column.words.isBalance else { return false }
        let followsMoney =
            column.index == money + 1 && !column.words.isKnown
            && column.filled.allSatisfy { $0 == $0.uppercased() }
        let mayBeCurrency = column.words.isCurrency || column.heading.isEmpty || followsMoney
        return mayBeCurrency && column.holdsCurrencies
    }

    // MARK: Texts

    private mutating func findLabels() {
        let categories = free.filter { $0.words.isCategory && !$0.holdsAmounts }
        give(.category, to: categories.first { !$0.holdsPaymentTypes })
        give(.subcategory, to: free.first(where: \.words.isSubcategory))
        give(.tags, to: free.first(where: \.words.isTags))
        give(.account, to: free.first { $0.words.isAccount && $0.isFull })
        give(.isBusiness, to: free.first { Field(standard: $0.heading) == .isBusiness })
        give(.kind, to: free.first { Field(standard: $0.heading) == .kind })
    }

    private mutating func findTexts() {
        let texts = TextColumns(among: free, name: column(.name), notes: column(.notes))
        payer = texts.payer?.index
        give(.name, to: texts.name)
        give(.notes, to: texts.notes)
    }
}

/// Of several dates, that of the purchase is wanted. A column must be nearly full, unless another
/// can fill its gaps. Then its heading counts, and last how early its days are.
private struct DateMerit: Comparable {
    private static let fullPercentage = 80

    private let isFull: Bool
    private let rank: HeaderWords.DateRank
    private let averageDay: Int

    init(of column: ColumnSample, hasStandIn: Bool) {
        let dates = column.cells.compactMap { WrittenDate($0.utf8) }
        let days = dates.compactMap { $0.day(in: .dmy) ?? $0.day(in: .mdy) }
        rank = column.words.dateRank ?? .value
        isFull =
            days.count * 100 >= column.cells.count * Self.fullPercentage
            || (rank == .purchase && hasStandIn)
        averageDay = days.reduce(0) { sum, day in sum + Int(day.number) } / max(1, days.count)
    }

    static func < (left: DateMerit, right: DateMerit) -> Bool {
        if left.isFull != right.isFull { return right.isFull }
        if left.rank != right.rank { return left.rank < right.rank }
        return left.averageDay > right.averageDay
    }
}

extension [ColumnSample] {
    /// The first of those with the highest merit.
    func best(by merit: (ColumnSample) -> some Comparable) -> ColumnSample? {
        let merits = map(merit)
        guard let highest = merits.max(), let index = merits.firstIndex(of: highest) else {
            return nil
        }
        return self[index]
    }
}
