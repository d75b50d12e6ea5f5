import Ledger
import Support

/// Tells the amounts from the balances, fees and foreign amounts beside them.
///
/// A signed column with a heading for amounts is best. Next comes a pair for money out and in, then
/// an unsigned amount, then money out alone, and last whatever looks like money and is no balance.
struct MoneyColumns {
    enum Finding {
        case amount(ColumnSample)
        case outAndIn(out: ColumnSample, in: ColumnSample?)
        /// With the columns that could be the amount, if any could.
        case undecided([ColumnSample])
    }

    private let all: [ColumnSample]
    /// The free columns that hold amounts or nothing.
    private let numeric: [ColumnSample]
    private let currency: Currency?

    init(among free: [ColumnSample], of all: [ColumnSample], currency: Currency?) {
        self.all = all
        self.currency = currency
        numeric = free.filter { $0.holdsAmounts || $0.filled.isEmpty }
    }

    func find() -> Finding {
        let headed = bestHeaded()
        let out = Self.preferringBilled(numeric.filter(\.words.isOut))
        let received = Self.preferringBilled(numeric.filter(\.words.isIn))
        if !headed.contains(where: \.holdsNegatives),
            let pair = Self.pair(out: out, in: received, beside: headed)
        {
            return pair
        }
        if !headed.isEmpty { return Self.decide(among: Self.preferringFull(billed(among: headed))) }
        if let out, !out.filled.isEmpty { return .outAndIn(out: out, in: nil) }
        let candidates = unheaded()
        return Self.signedPair(among: candidates) ?? Self.decide(among: candidates)
    }

    private static func preferringBilled(_ columns: [ColumnSample]) -> ColumnSample? {
        columns.first { $0.words.isBilled && $0.isInUse } ?? columns.first
    }

    /// Of two columns that take turns, one that is all negative is money out.
    private static func signedPair(among columns: [ColumnSample]) -> Finding? {
        guard columns.count == 2, takeTurns(columns[0], columns[1]),
            let out = columns.first(where: \.holdsNegatives),
            let received = columns.first(where: { !$0.holdsNegatives })
        else { return nil }
        return .outAndIn(out: out, in: received)
    }

    /// The columns whose headings rank highest as the amount. One that no row uses is none, and
    /// one of zeros is no rival to another.
    private func bestHeaded() -> [ColumnSample] {
        let headed = numeric.filter { $0.words.amountRank(in: currency) != nil }
        let hasOthers = numeric.contains { $0.isInUse && $0.words.namesMoney }
        let inUse = headed.filter { column in
            hasOthers ? column.isInUse : !column.filled.isEmpty || column.cells.isEmpty
        }
        guard let highest = inUse.compactMap({ $0.words.amountRank(in: currency) }).max() else {
            return []
        }
        return inUse.filter { $0.words.amountRank(in: currency) == highest }
    }

    /// A column that is filled just where the debits or credits are not holds the others, whatever
    /// its heading.
    private static func pair(
        out: ColumnSample?, in received: ColumnSample?, beside amounts: [ColumnSample]
    ) -> Finding? {
        if let out, let received { return .outAndIn(out: out, in: received) }
        guard amounts.count == 1, let known = out ?? received, takeTurns(known, amounts[0]) else {
            return nil
        }
        return .outAndIn(out: out ?? amounts[0], in: received ?? amounts[0])
    }

    private static func takeTurns(_ known: ColumnSample, _ other: ColumnSample) -> Bool {
        guard known.cells.contains(where: \.hasNonzeroDigit) else { return false }
        return zip(known.cells, other.cells).allSatisfy { own, others in
            own.hasNonzeroDigit != others.hasNonzeroDigit
        }
    }

    /// Of amounts that each have a column of currencies after them, an account's own are all in
    /// one currency.
    private func billed(among amounts: [ColumnSample]) -> [ColumnSample] {
        var steady: [ColumnSample] = []
        var inOwnCurrency: [ColumnSample] = []
        for amount in amounts {
            guard let codes = all.dropFirst(amount.index + 1).first, codes.holdsCurrencies else {
                return amounts
            }
            guard codes.variety == 1, amount.isFull else { continue }
            steady.append(amount)
            if let currency, CurrencySigns.currency(for: codes.filled[0]) == currency {
                inOwnCurrency.append(amount)
            }
        }
        if steady.count == 1 { return steady }
        return inOwnCurrency.count == 1 ? inOwnCurrency : amounts
    }

    /// The amount is in every row, unlike a foreign one whose heading does not say so.
    private static func preferringFull(_ amounts: [ColumnSample]) -> [ColumnSample] {
        let full = amounts.filter(\.isFull)
        return full.isEmpty ? amounts : full
    }

    /// Without a telling heading, money is what has decimals or signs, unlike the numbers of
    /// accounts and cheques.
    private func unheaded() -> [ColumnSample] {
        let candidates = numeric.filter(\.isInUse).filter { column in
            let hasMoreThanDigits = column.filled.contains { cell in
                !cell.utf8.allSatisfy(\.isDigit) && cell.isAmount
            }
            return column.words.couldBeMoney && hasMoreThanDigits && !column.holdsDates
        }
        return candidates.filter { column in
            !candidates.contains { other in
                other.index != column.index && Self.isBalance(column, of: other)
            }
        }
    }

    private static func isBalance(_ balance: ColumnSample, of amounts: ColumnSample) -> Bool {
        RunningBalance(thousandths(in: balance)).fit(of: thousandths(in: amounts)).isConvincing
    }

    private static func thousandths(in column: ColumnSample) -> [Int?] {
        RawColumn(name: column.name, texts: column.cells).thousandths()
    }

    /// Copies of one column leave nothing to ask. An unheaded one with gaps may be half of a pair.
    private static func decide(among candidates: [ColumnSample]) -> Finding {
        guard let first = candidates.first, first.words.namesMoney || first.isFull,
            candidates.allSatisfy({ $0.cells == first.cells })
        else { return .undecided(candidates) }
        return .amount(first)
    }
}
