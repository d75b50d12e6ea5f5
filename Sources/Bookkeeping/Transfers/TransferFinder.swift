import Ledger

/// Chooses the transfers among pairs of equal and opposite rows. A pair needs a reason:
///
/// - wording that outweighs any sign of a shop, an employer or another person; or
/// - a pattern: the same two merchants pair three times or more, and that is most of what the
///   receiving one brings.
///
/// The best-worded pairs take their rows first. A merchant that is in two transfers counts as
/// wording elsewhere, as the owner's own name does. A kind that the owner gave stands, and so does
/// the source's if it marks any transfer itself, though that cannot know of another database.
struct TransferFinder {
    struct Found: Sendable {
        let pair: TransferPair
        /// Nil if there is neither a reason for it nor one against.
        let evidence: TransferPair.Evidence?
    }

    private struct Candidate {
        let pair: TransferPair
        var sent: TransferSide
        var received: TransferSide

        var points: Int { sent.points + received.points }

        /// Two points are enough. One is enough only from a payment that no outsider speaks against,
        /// since a friend's money is worded as a transfer too, or from two worded sides of which one is
        /// strongly so.
        var isWorded: Bool {
            // A card's bill goes to a card, whatever else came in that week.
            if sent.paysBill, !received.canBeCardsPayment { return false }
            if points != 1 { return points > 1 }
            if sent.outsider == .none, received.outsider == .none { return sent.wording != .none }
            let wordings = [sent.wording, received.wording]
            return !wordings.contains(.none) && wordings.contains(.strong)
        }
    }

    /// A merchant in an account.
    private struct End: Hashable {
        let account: Code
        let merchant: Code
    }

    private static let repeatsForPattern = 3

    private let amounts: [Int]
    private let accounts: CodedColumn
    private let merchants: CodedColumn
    private var candidates: [Candidate] = []
    private var taken: Set<Row> = []
    private var found: [Found] = []

    /// In the order of their receipts. No row is in two, and in each one row at least is not marked
    /// as a transfer yet.
    static func pairs(in draft: Draft, knowledge: Knowledge) -> [Found] {
        let accounts = draft.distinctAccounts
        guard accounts.strings.textCodes.count > 1 else { return [] }
        let kinds = draft.kinds
        let databases = draft.databases
        let isStated = statedKinds(in: draft, kinds: kinds, databases: databases)
        let isAlone = databases.strings.textCodes.count < 2
        let edit = draft.edit(of: .kind)
        let rows = draft.rows.filter { row in
            guard let kind = kinds[row], kind != .transfer else { return true }
            return !(isAlone && isStated(row)) && edit?.isSettled(row) != true
        }
        let pairs = TransferPair.candidates(among: rows, in: draft).filter { pair in
            databases.codes[pair.sent] != databases.codes[pair.received]
                || !(isStated(pair.sent) || isStated(pair.received))
        }
        guard
            pairs.contains(where: { kinds[$0.sent] != .transfer || kinds[$0.received] != .transfer }
            )
        else { return [] }

        var sides = TransferSides(in: draft, kinds: kinds, knowledge: knowledge)
        var finder = TransferFinder(
            amounts: draft.wholeAmounts, accounts: accounts,
            merchants: draft[draft.merchantField])
        finder.candidates = pairs.map {
            Candidate(
                pair: $0, sent: sides.side($0.sent, facing: $0.received),
                received: sides.side($0.received, facing: $0.sent))
        }
        finder.take(as: .wording) {
            kinds[$0.pair.sent] == .transfer && kinds[$0.pair.received] == .transfer
        }
        finder.take(as: .wording, where: \.isWorded)
        finder.takePatterns(among: rows)
        finder.takeFamiliar()
        finder.take(as: nil) { $0.sent.outsider != .business && $0.received.outsider != .business }
        return finder.found
            .filter { kinds[$0.pair.sent] != .transfer || kinds[$0.pair.received] != .transfer }
            .sorted { $0.pair.received < $1.pair.received }
    }

    /// Whether a row is no transfer by the word of a database that marks transfers itself.
    private static func statedKinds(in draft: Draft, kinds: [Kind?], databases: CodedColumn)
        -> (Row) -> Bool
    {
        let knowing = Set(draft.stored.rows(of: .transfer).map { databases.codes[$0] })
        return { row in
            kinds[row] != nil && kinds[row] != .transfer && knowing.contains(databases.codes[row])
        }
    }

    private mutating func take(
        as evidence: TransferPair.Evidence?, where isWanted: (Candidate) -> Bool
    ) {
        // The sort is stable, so among equals the oldest go together, which leaves the fewest over.
        for candidate in candidates.filter(isWanted).sorted(by: { $0.points > $1.points }) {
            let pair = candidate.pair
            guard !taken.contains(pair.sent), !taken.contains(pair.received) else { continue }
            taken.formUnion([pair.sent, pair.received])
            found.append(Found(pair: pair, evidence: evidence))
        }
    }

    private func end(_ row: Row) -> End {
        End(account: accounts.codes[row], merchant: merchants.codes[row])
    }

    private mutating func takePatterns(among rows: [Row]) {
        var receiptCounts: [End: Int] = [:]
        for row in rows where amounts[row] < 0 { receiptCounts[end(row), default: 0] += 1 }
        let possible = candidates.filter {
            $0.received.outsider != .business
                && ($0.sent.outsider != .business || $0.received.paysCard)
        }
        var patterns: Set<[End]> = []
        for (ends, members) in Dictionary(
            grouping: possible, by: { [end($0.pair.sent), end($0.pair.received)] })
        {
            let receipts = Set(members.map(\.pair.received))
            let count = min(receipts.count, Set(members.map(\.pair.sent)).count)
            guard count >= Self.repeatsForPattern, count * 2 >= receiptCounts[ends[1], default: 0]
            else { continue }
            // Rent to a landlord and as much from a lodger repeat too, but never change.
            let isBetweenOthers =
                members[0].sent.outsider == .person && members[0].received.outsider == .person
            guard !isBetweenOthers || Set(receipts.map { amounts[$0] }).count > 1 else { continue }
            patterns.insert(ends)
        }
        let finder = self
        take(as: .pattern) {
            patterns.contains([finder.end($0.pair.sent), finder.end($0.pair.received)])
        }
    }

    private mutating func takeFamiliar() {
        var counts: [Code: Int] = [:]
        for pair in found.map(\.pair) {
            for merchant in Set([merchants.codes[pair.sent], merchants.codes[pair.received]]) {
                counts[merchant, default: 0] += 1
            }
        }
        let merchants = merchants
        func isFamiliar(_ row: Row) -> Bool {
            merchants.codes[row] != 0 && counts[merchants.codes[row], default: 0] > 1
        }
        take(as: .pattern) { candidate in
            let sent = isFamiliar(candidate.pair.sent)
            let received = isFamiliar(candidate.pair.received)
            return sent && (received || candidate.received.points > 0)
                || received && candidate.sent.points > 0
        }
    }
}

extension Draft {
    mutating func mark(_ transfers: [TransferFinder.Found]) {
        let kinds = kinds
        for transfer in transfers {
            guard let evidence = transfer.evidence else { continue }
            let pair = transfer.pair
            for (row, other) in [(pair.sent, pair.received), (pair.received, pair.sent)]
            where kinds[row] != .transfer {
                let parts = parts(startingAt: row)
                self[editing: .kind].settle(
                    parts, on: Kind.transfer.rawValue,
                    because: .transfer(other: other, because: evidence))
            }
        }
    }
}
