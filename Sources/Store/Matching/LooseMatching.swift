import Ledger

/// Matches rows that have changed from one download to another: reworded, settled at another
/// amount, or given in another format.
///
/// That is safe only where the two plainly overlap, and the later one lacks a row of the earlier
/// although it covers that day. Otherwise a likeness makes a row no more than a possible double.
struct LooseMatching {
    /// A tip, and then a hold that was far off.
    private static let percentagesOfChange = [35, 100]

    private let new: Download
    private let old: Download
    private let recency: (new: Download.Recency, old: Download.Recency)
    private let versions: RowVersions
    private let leftovers: Leftovers
    /// The stored download's rows that the new one holds too.
    private let shared: [BankRow]
    private let balances: (new: DailyBalances, old: DailyBalances)?

    /// Nil if there is nothing to pair.
    init?(with other: Download, of matches: Matches, versions: RowVersions) {
        let margin = Leftovers.mostDaysApart
        guard let near = matches.download.commonDays(with: other, margin: margin) else {
            return nil
        }
        leftovers = Leftovers(
            of: matches, and: other, on: (near.lowerBound - margin)...(near.upperBound + margin))
        guard !leftovers.new.isEmpty else { return nil }
        new = matches.download
        old = other
        self.versions = versions
        recency = (new.recency, old.recency)
        shared = other.rows.filter { matches.takenIDs.contains($0.id) }
        if let own = DailyBalances(of: new), let others = DailyBalances(of: other) {
            balances = (own, others)
        } else {
            balances = nil
        }
    }

    func match(_ matches: inout Matches) {
        let stretch = SameStretch(leftovers, shared: shared, new: new, old: old)
        var rest = stretch?.rest ?? leftovers
        for pair in stretch?.pairs ?? [] { accept(pair, as: .sameRow, in: &matches) }

        let overlaps = stretch != nil || !shared.isEmpty || sharesBalance
        if overlaps {
            if new.layout != old.layout { matchSplits(among: &rest, in: &matches) }
            matchReworded(among: &rest, in: &matches)
            matchSettled(among: &rest, in: &matches)
        }
        guard overlaps || new.account == old.account else { return }
        let reach = overlaps || new.layout != old.layout ? Leftovers.mostDaysApart : 0
        var doubtful = rest.takeNearest(within: reach, by: \.bank.amount) {
            mayBeDouble($0, overlaps: overlaps)
        }
        if overlaps {
            doubtful += rest.takeNearest(by: { $0.bank.amount.signum() }, where: isSameVisit)
        }
        for pair in doubtful { matches.possibleDoubles[pair.new.position] = pair.old.bank.id }
    }

    private func accept(
        _ pair: Leftovers.Pair, as basis: Matches.Match.Basis, in matches: inout Matches
    ) {
        let known = versions.shownTwin(of: (pair.old.bank, old))
        matches.pair(pair.new.position, with: known.row, of: known.download, as: basis)
    }

    /// The whole row stands for the first of its parts.
    private func matchSplits(among rest: inout Leftovers, in matches: inout Matches) {
        for (parts, whole) in rest.takeSplits(ofNew: true) {
            accept((parts[0], whole), as: .firstPart, in: &matches)
        }
        for (parts, whole) in rest.takeSplits(ofNew: false) {
            accept((whole, parts[0]), as: .sameRow, in: &matches)
            for part in parts { matches.take(part.bank) }
        }
    }

    private func matchReworded(among rest: inout Leftovers, in matches: inout Matches) {
        var pairs = rest.takeNearest(within: 0, by: \.bank.amount) { pair in
            hasVanished(pair) && pair.new.wording.resembles(pair.old.wording)
                || balancesAgree(after: pair) == true
        }
        pairs += rest.takeNearest(by: \.bank.amount, where: isSameVisit)
        for pair in pairs { accept(pair, as: .sameRow, in: &matches) }
    }

    /// The smaller changes first, so that two visits are not paired crosswise. A hold of one unit
    /// may settle at any amount.
    private func matchSettled(among rest: inout Leftovers, in matches: inout Matches) {
        let unit = DecimalNumber(units: 1).rounded(toScale: new.currency.decimals) ?? 1
        for mostPercent in Self.percentagesOfChange {
            let pairs = rest.takeNearest(by: { $0.bank.amount.signum() }) { pair in
                let sizes = [abs(pair.new.bank.amount), abs(pair.old.bank.amount)].sorted()
                let early = abs(isNewLater(pair) ? pair.old.bank.amount : pair.new.bank.amount)
                return (sizes[1] - sizes[0] <= sizes[0] * mostPercent / 100 || early <= unit)
                    && isSameVisit(pair)
            }
            for pair in pairs {
                acceptSettled(pair, in: &matches)
                if recency.new == recency.old, !isNewLater(pair) {
                    matches.disputedIDs.append(pair.old.bank.id)
                }
            }
        }
    }

    private func acceptSettled(_ pair: Leftovers.Pair, in matches: inout Matches) {
        guard let shown = versions.outdated(by: pair.new.bank.amount, pairedWith: pair.old.bank)
        else { return accept(pair, as: .sameRow, in: &matches) }
        matches.pair(pair.new.position, with: shown.row, of: shown.download, as: .newAmount)
    }

    private func isSameVisit(_ pair: Leftovers.Pair) -> Bool {
        hasVanished(pair) && pair.new.wording.namesSameMerchant(as: pair.old.wording)
    }

    /// Between downloads that end alike, a tip is the usual change.
    private func isNewLater(_ pair: Leftovers.Pair) -> Bool {
        recency.new == recency.old
            ? abs(pair.new.bank.amount) > abs(pair.old.bank.amount) : recency.new > recency.old
    }

    /// Whether the later download would hold the earlier one's row, had that stayed as it was.
    private func hasVanished(_ pair: Leftovers.Pair) -> Bool {
        let (later, early, late) =
            isNewLater(pair)
            ? (new, pair.old.bank, pair.new.bank) : (old, pair.new.bank, pair.old.bank)
        guard later.covers(early) else { return false }
        let isInPlace = early.bookingDay == late.bookingDay && early.amount == late.amount
        if isInPlace || early.bookingDay != later.days?.lowerBound { return true }
        // A download of so many rows may begin in the middle of a day, just after this row.
        if let balances { return balances.new[early.bookingDay] != balances.old[early.bookingDay] }
        return early.amount != late.amount || early.name != late.name
    }

    /// The last common day may not have been over when the earlier download was made.
    private var sharesBalance: Bool {
        guard let balances, let days = new.commonDays(with: old) else { return false }
        return [days.lowerBound - 1, days.upperBound - 1, days.upperBound].contains {
            balances.new[$0] == balances.old[$0]
        }
    }

    /// Were they two rows, the downloads would differ by one of them. Nil if the balances cannot say.
    private func balancesAgree(after pair: Leftovers.Pair) -> Bool? {
        guard let balances, hasVanished(pair) else { return nil }
        let day = max(pair.new.bank.bookingDay, pair.old.bank.bookingDay)
        let difference = abs(balances.new[day] - balances.old[day])
        return difference == 0 ? true : difference == abs(pair.new.bank.amount) ? false : nil
    }

    /// A download may begin or end in the middle of a day, and so lack a row of that day.
    private func mayBeDouble(_ pair: Leftovers.Pair, overlaps: Bool) -> Bool {
        guard hasVanished(pair), balancesAgree(after: pair) != false else { return false }
        let wordings = [pair.new.wording, pair.old.wording]
        let isWellInside = new.commonDays(with: old).map { $0.dayCount > 1 } ?? false
        return overlaps || isWellInside || wordings.contains(where: \.isBlank)
            || wordings[0].resembles(wordings[1])
    }
}
