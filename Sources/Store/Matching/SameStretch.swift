import Ledger

/// Two downloads of the same days in different forms, whose rows pair off by their amounts though
/// their texts and dates differ.
struct SameStretch {
    private struct AmountAndStart: Hashable {
        let amount: Int
        let start: Substring
    }

    let pairs: [Leftovers.Pair]
    /// What is left after them.
    let rest: Leftovers

    /// Nil unless most of the stretch pairs off. `shared` are the rows that are matched already.
    init?(_ leftovers: Leftovers, shared: [BankRow], new: Download, old: Download) {
        // One layout dates a row the same way each time, even if its text comes out garbled.
        let isSameLayout = new.layout == old.layout
        let singles = Self.singleAmounts(in: new).intersection(Self.singleAmounts(in: old))
        let lag =
            isSameLayout
            ? 0 : Self.usualLag(in: leftovers, singles: singles, sharedCount: shared.count)
        guard let newDays = Self.span(of: new), let oldDays = Self.span(of: old),
            let days = Period(first: oldDays.lowerBound + lag, last: oldDays.upperBound + lag)
                .clipped(to: Period(first: newDays.lowerBound, last: newDays.upperBound)).days
        else { return nil }

        var rest = leftovers
        var pairs: [Leftovers.Pair] = []
        if !isSameLayout {
            pairs += rest.takeInOrder(lag: lag, within: days) {
                AmountAndStart(amount: $0.bank.amount, start: $0.wording.start)
            }
            pairs += rest.takeInOrder(lag: lag, within: days, by: \.bank.amount)
        }
        pairs += rest.takeNearest(
            within: isSameLayout ? 0 : Leftovers.mostDaysApart, by: \.bank.amount
        ) { pair in
            days.contains(pair.new.bank.day) || days.contains(pair.old.bank.day + lag)
        }

        // Amounts count once, since daily fares would pair off between any two weeks.
        let paired = Set(
            pairs.map(\.new.bank.amount) + (isSameLayout || lag != 0 ? [] : shared.map(\.amount)))
        let newAmounts = Set(new.rows.filter { days.contains($0.day) }.map(\.amount))
        let oldAmounts = Set(old.rows.filter { days.contains($0.day + lag) }.map(\.amount))
        guard newDays.overlaps(oldDays) || Self.areAlikeThroughout(pairs, new: new, old: old) else {
            return nil
        }
        // Under the same names, habits alone are no sign that the two date their rows differently.
        guard
            pairs.contains(where: {
                singles.contains($0.new.bank.amount) || $0.new.bank.name != $0.old.bank.name
            })
        else { return nil }
        guard paired.count >= 2, paired.count * 2 > min(newAmounts.count, oldAmounts.count)
        else { return nil }
        self.pairs = pairs
        self.rest = rest
    }

    /// The days that it covers, and those of its rows.
    private static func span(of download: Download) -> ClosedRange<Day>? {
        guard let days = download.days else { return nil }
        return min(
            days.lowerBound, download.rows.lazy.map(\.day).min() ?? .latest)...days.upperBound
    }

    /// Files that only follow each other may have the same habits, so they must pair off whole, and
    /// under other names.
    private static func areAlikeThroughout(_ pairs: [Leftovers.Pair], new: Download, old: Download)
        -> Bool
    {
        pairs.count > 2 && pairs.count == min(new.rows.count, old.rows.count)
            && pairs.contains { $0.new.bank.name != $0.old.bank.name }
    }

    private static func singleAmounts(in download: Download) -> Set<Int> {
        let counts = Dictionary(download.rows.map { ($0.amount, 1) }, uniquingKeysWith: +)
        return Set(counts.filter { $0.value == 1 }.keys)
    }

    /// The median, over the amounts that each download has once. The shared rows have no lag, and
    /// one pair alone may be chance.
    private static func usualLag(in leftovers: Leftovers, singles: Set<Int>, sharedCount: Int)
        -> Int
    {
        let oldDays = Dictionary(leftovers.old.map { ($0.bank.amount, $0.bank.day) }) { first, _ in
            first
        }
        let lags = leftovers.new.filter { singles.contains($0.bank.amount) }.compactMap { row in
            oldDays[row.bank.amount].map { row.bank.day - $0 }
        }
        .filter { abs($0) <= Leftovers.mostDaysApart }
        guard lags.count > max(1, sharedCount) else { return 0 }
        return lags.sorted()[lags.count / 2]
    }
}
