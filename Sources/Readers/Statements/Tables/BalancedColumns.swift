import Ledger
import Support

/// Finds a table's running balance, and lets it correct what the headings suggested: which columns
/// are the money, and whether the accounts or currencies in the rows are really separate.
///
/// The headings' reading stands unless another explains more of the balance's steps.
struct BalancedColumns {
    private static let mostRows = 20_000
    private static let mostColumns = 16

    /// A way to take the amounts from the columns.
    private struct Formula {
        let roles: [ColumnRole: Int]
        let amounts: [Int?]

        var filledCount: Int { amounts.count { $0 ?? 0 != 0 } }
    }

    private struct Finding {
        let formula: Formula
        let balance: Int
        let fit: RunningBalance.Fit
    }

    private let grid: Grid
    private let finder: ColumnFinder
    private let rows: [Int]
    private let numeric: [ColumnSample]
    private var numbers: [Int: [Int?]] = [:]
    /// Each way to tell accounts apart: by the given columns.
    private var groupings: [(roles: [ColumnRole], groups: [Int])] = []

    /// The position of the running balance.
    private(set) var balance: Int?
    /// The roles of the money, if the balance shows others than the headings did.
    private(set) var money: [ColumnRole: Int]?
    /// Whether the balance bears the money out.
    private(set) var isProven = false
    /// `account` or `currency`, if one balance runs on through different ones.
    private(set) var falseDivisions: [ColumnRole] = []

    /// `mayChooseMoney` is false where the user has named those columns.
    init(_ grid: Grid, from firstRow: Int, finder: ColumnFinder, mayChooseMoney: Bool) {
        self.grid = grid
        self.finder = finder
        numeric = Array(
            finder.columns.filter { $0.holdsAmounts && $0.isInUse && !$0.holdsDates }.prefix(
                Self.mostColumns))
        let isDate = CellTest(grid, \.isDate)
        let mayHaveBalance = numeric.count > 1
        rows =
            mayHaveBalance
            ? grid.rows.dropFirst(firstRow).prefix(Self.mostRows).filter {
                isDate($0, finder.roles[.date])
            } : []
        balance =
            finder.free.first { $0.words.isBalance && !$0.words.isAvailable && $0.holdsAmounts }?
            .index
        guard !rows.isEmpty else { return }

        for column in numeric {
            numbers[column.index] = grid.column(column.index, named: "", rows: rows).thousandths()
        }
        groupings = [[.account, .currency], [.currency], [.account], []].map {
            ($0, groups(by: $0))
        }
        weigh(mayChooseMoney: mayChooseMoney)
    }

    private mutating func weigh(mayChooseMoney: Bool) {
        let headed = best(of: formulas(for: finder.roles))
        var chosen = headed
        if mayChooseMoney, headed?.fit.unexplained != 0, let rival = best(of: otherFormulas) {
            let isOpen = finder.roles.moneyPositions.isEmpty
            if rival.fit.explained > max(headed?.fit.explained ?? 0, isOpen ? 0 : 1) {
                chosen = rival
                money = oriented(rival)
            }
        }
        guard let chosen, let balances = numbers[chosen.balance] else { return }
        balance = chosen.balance
        isProven = true
        // A lone column of debits with both signs may as well hold money both ways.
        if mayChooseMoney, money == nil, finder.roles[.moneyIn] == nil,
            let out = finder.roles[.moneyOut], finder.columns[out].holdsNegatives
        {
            money = [.amount: out]
        }
        let fitting = groupings.first {
            RunningBalance(balances, groups: $0.groups).fit(of: chosen.formula.amounts).explained
                == chosen.fit.explained
        }
        falseDivisions = [.account, .currency].filter {
            finder.roles[$0] != nil && fitting?.roles.contains($0) == false
        }
    }

    private func best(of formulas: [Formula]) -> Finding? {
        var best: Finding?
        for column in balanceCandidates {
            guard let balances = numbers[column.index] else { continue }
            for formula in formulas where !formula.roles.values.contains(column.index) {
                for grouping in distinctGroupings {
                    let fit = RunningBalance(balances, groups: grouping).fit(of: formula.amounts)
                    guard fit.isConvincing, fit.explained > best?.fit.explained ?? 0 else {
                        continue
                    }
                    best = Finding(formula: formula, balance: column.index, fit: fit)
                }
            }
        }
        return best
    }

    /// Under a heading that says nothing, a counter would pass for the balance of a column of ones.
    private var balanceCandidates: [ColumnSample] {
        let headed = numeric.filter(\.words.isBalance)
        guard headed.isEmpty else {
            return headed.filter { !$0.words.isAvailable } + headed.filter(\.words.isAvailable)
        }
        return numeric.filter {
            $0.words.couldBeMoney && $0.filled.contains { !$0.utf8.allSatisfy(\.isDigit) }
        }
    }

    // MARK: Formulas

    /// With and without the fees, which may come on top.
    private func formulas(for roles: [ColumnRole: Int]) -> [Formula] {
        let money = roles.filter { ColumnRole.money.contains($0.key) }
        guard !money.isEmpty else { return [] }
        let signed = money[.amount] ?? (money[.moneyIn] == nil ? money[.moneyOut] : nil)
        let amounts =
            signed.flatMap { numbers[$0] }
            ?? rows.indices.map { row in
                abs(number(row, money[.moneyIn])) - abs(number(row, money[.moneyOut]))
            }
        guard let fee = numeric.first(where: \.words.isFee) else {
            return [Formula(roles: money, amounts: amounts)]
        }
        let lessFees = amounts.indices.map { row in
            amounts[row].map { $0 - abs(number(row, fee.index)) }
        }
        return [amounts, lessFees].map { Formula(roles: money, amounts: $0) }
    }

    private var otherFormulas: [Formula] {
        let columns = numeric.filter(\.words.couldBeMoney)
        let signed = columns.filter {
            !$0.words.isOut && !$0.words.isIn && ($0.words.namesMoney || $0.variety > 1)
        }
        var roles: [[ColumnRole: Int]] = signed.map { [.amount: $0.index] }
        for first in columns {
            for second in columns
            where first.index < second.index && takeTurns(first.index, second.index) {
                roles.append([.moneyOut: first.index, .moneyIn: second.index])
            }
        }
        // Where two explain as much, the first wins, and that should leave no row without an amount.
        return roles.flatMap(formulas).sorted { $0.filledCount > $1.filledCount }
    }

    private func takeTurns(_ first: Int, _ second: Int) -> Bool {
        rows.indices.allSatisfy { number($0, first) == 0 || number($0, second) == 0 }
    }

    /// Of a pair, money out is the one whose heading says so, or else the one that lowers the
    /// balance. Nil if that stays open.
    private func oriented(_ finding: Finding) -> [ColumnRole: Int]? {
        let roles = finding.formula.roles
        guard let first = roles[.moneyOut], let second = roles[.moneyIn] else { return roles }
        let (firstWords, secondWords) = (finder.columns[first].words, finder.columns[second].words)
        if firstWords.isOut || secondWords.isIn { return roles }
        let swapped: [ColumnRole: Int] = [.moneyOut: second, .moneyIn: first]
        if firstWords.isIn || secondWords.isOut { return swapped }
        return finding.fit.followsSigns.map { $0 ? roles : swapped }
    }

    private func number(_ row: Int, _ column: Int?) -> Int {
        column.flatMap { numbers[$0]?[row] } ?? 0
    }

    // MARK: Accounts and currencies

    private func groups(by roles: [ColumnRole]) -> [Int] {
        let columns = roles.compactMap { finder.roles[$0] }
        return rows.map { row in
            columns.reduce(0) { $0 << 32 | Int(grid.code(row: row, column: $1)) }
        }
    }

    /// Most files have one account in one currency, and then all groupings are alike.
    private var distinctGroupings: [[Int]] {
        let isOneGroup = groupings[0].groups.allSatisfy { $0 == groupings[0].groups[0] }
        return (isOneGroup ? groupings.prefix(1) : groupings[...]).map(\.groups)
    }
}
