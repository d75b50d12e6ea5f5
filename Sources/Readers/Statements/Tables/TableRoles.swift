import Ledger

/// Settles the roles of a table's columns: what the user says, then what is known of the program
/// that wrote it, then the headings and cells, all held against the running balance.
struct TableRoles {
    private(set) var finder: ColumnFinder
    private(set) var roles: [ColumnRole: Int] = [:]
    let balance: Int?
    /// The account's currency, where the table shows it other than in a column.
    private(set) var currency: Currency?

    /// Throws an `Ambiguity` if several columns could be the amount.
    init(of grid: Grid, survey: GridSurvey, given: [ColumnRole: Int], currency usual: Currency)
        throws
    {
        finder = ColumnFinder(survey.columns, given: given, currency: usual)
        let balanced = BalancedColumns(
            grid, from: survey.firstRow, finder: finder,
            mayChooseMoney: given.moneyPositions.isEmpty)
        if let money = balanced.money {
            finder = ColumnFinder(
                survey.columns, given: given.merging(money) { first, _ in first }, currency: usual)
        }
        guard finder.roles.hasDateAndMoney else { throw ColumnQuestion.error(for: finder) }
        roles = finder.roles
        balance = balanced.balance.flatMap { [roles] in roles.values.contains($0) ? nil : $0 }
        currency = finder.headedCurrency

        if given[.account] == nil, balanced.falseDivisions.contains(.account) {
            roles[.account] = nil
        }
        if given[.currency] == nil {
            checkCurrencyColumn(
                isProven: balanced.isProven, isFalse: balanced.falseDivisions.contains(.currency),
                usual: usual)
        }
    }

    /// Fees that no role has taken.
    var fees: ColumnSample? { finder.free.first { $0.words.isFee && $0.holdsAmounts } }

    /// A lone column of currencies beside a billed amount may be that of what was paid abroad. Then
    /// a second amount differs from the billed one in just the rows that have another currency.
    private mutating func checkCurrencyColumn(isProven: Bool, isFalse: Bool, usual: Currency) {
        guard let position = roles[.currency],
            let amount = roles[.amount].map({ finder.columns[$0] })
        else { return }
        let codes = finder.columns[position].cells.map(CurrencySigns.currency)
        let paid = finder.free.first {
            $0.holdsAmounts && $0.words.amountRank(in: nil) != nil && $0.index != balance
        }
        let isSame = paid.map {
            zip($0.cells, amount.cells).map {
                $0.filter(\.isNumber) == $1.filter(\.isNumber) || $0.isEmpty
            }
        }
        let own = Set(codes.indices.filter { isSame?[$0] == true }.compactMap { codes[$0] })
        let foreign = Set(codes.indices.filter { isSame?[$0] == false }.compactMap { codes[$0] })

        let isBilled =
            (isProven && !own.isEmpty || amount.words.isBilled)
            && !finder.columns[position].words.isBilled
        let followsPaid =
            !foreign.isEmpty && own.count <= 1
            && foreign.isDisjoint(with: own.isEmpty ? [usual] : own)
        let isOnlyOne = finder.columns.count(where: \.holdsCurrencies) == 1
        guard isFalse || isBilled && followsPaid && isOnlyOne else { return }
        roles[.currency] = nil
        if roles[.originalCurrency] == nil { roles[.originalCurrency] = position }
        if roles[.originalAmount] == nil { roles[.originalAmount] = paid?.index }
        if own.count == 1 { currency = own.first }
    }
}
