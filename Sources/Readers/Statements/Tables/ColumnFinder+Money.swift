import Ledger
import Support

/// Tells the amounts from the balances, fees and foreign amounts beside them.
extension ColumnFinder {
    /// Returns the columns that could be the amount, where it stays open.
    mutating func findMoney() -> [Column] {
        guard !hasMoney else { return [] }
        let numeric = free.filter { $0.holdsAmounts || $0.filled.isEmpty }
        let named = numeric.compactMap { column in
            column.filled.isEmpty && !column.cells.isEmpty
                ? nil : column.words.amountRank(in: currency).map { (column: column, rank: $0) }
        }
        var best = named.filter { candidate in named.allSatisfy { $0.rank <= candidate.rank } }.map(
            \.column)
        let out = numeric.first(where: \.words.isOut)
        let received = numeric.first(where: \.words.isIn)
        let isSigned = best.contains(where: \.holdsNegatives)
        if out != nil, received != nil, !isSigned {
            give(.moneyOut, to: out)
            give(.moneyIn, to: received)
            return []
        }
        // A column that is filled just where the debits or credits are not holds the others, whatever its heading.
        if best.count == 1, !isSigned, let known = out ?? received, Self.takeTurns(known, best[0]) {
            give(.moneyOut, to: out ?? best[0])
            give(.moneyIn, to: received ?? best[0])
            return []
        }
        if best.count > 1 { best = billed(among: best) }
        // The amount is in every row, unlike a foreign one whose heading does not say so.
        let full = best.filter { $0.filled.count == $0.cells.count }
        if !full.isEmpty { best = full }
        if best.isEmpty, let out, !out.filled.isEmpty {
            give(.moneyOut, to: out)
            return []
        }
        if best.isEmpty {
            // Without a telling heading, money is what has decimals or signs, unlike numbers of accounts and cheques.
            best = numeric.filter { column in
                column.words.couldBeMoney
                    && column.filled.contains { !$0.utf8.allSatisfy(\.isDigit) && $0.isAmount }
                    && !column.holdsDates
            }
            best = best.filter { column in
                !best.contains { $0.index != column.index && Self.isBalance(column, of: $0) }
            }
        }
        let isComplete =
            best.first.map { $0.words.namesMoney || $0.filled.count == $0.cells.count } ?? false
        if isComplete, best.allSatisfy({ $0.cells == best[0].cells }) {
            give(.amount, to: best.first)
        }
        return best
    }

    /// Of amounts that each have a column of currencies after them, an account's own are all in one currency.
    private func billed(among amounts: [Column]) -> [Column] {
        let codes = amounts.compactMap { columns.dropFirst($0.index + 1).first }.filter(
            \.holdsCurrencies)
        guard codes.count == amounts.count else { return amounts }
        let steady = zip(amounts, codes).filter {
            $1.variety == 1 && $0.filled.count == $0.cells.count
        }
        let own = steady.filter { CurrencySigns.currency(for: $1.filled[0]) == currency }
        return steady.count == 1 ? [steady[0].0] : own.count == 1 ? [own[0].0] : amounts
    }

    private static func takeTurns(_ first: Column, _ second: Column) -> Bool {
        first.cells.contains(where: \.hasNonzeroDigit)
            && zip(first.cells, second.cells).allSatisfy {
                $0.hasNonzeroDigit != $1.hasNonzeroDigit
            }
    }

    private static func isBalance(_ balance: Column, of amounts: Column) -> Bool {
        func numbers(_ column: Column) -> [DecimalNumber?] {
            column.cells.map {
                WrittenAmount($0.utf8).flatMap { $0.number(.point) ?? $0.number(.comma) }
            }
        }
        return RunningBalance.changes(of: numbers(balance), by: numbers(amounts)) != nil
    }
}
