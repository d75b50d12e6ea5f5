import Ledger

/// What the own store knows of its rows beyond their fields, by id or by position in a ledger.
package struct RowFacts<Key: Hashable & Sendable>: Sendable {
    /// The rows whose field was set by hand, which rules leave alone.
    package var pinned: [Field: Set<Key>] = [:]
    package var splits: [Key: [SplitPart]] = [:]
    /// The rows whose categories are no bank's: they were typed in, or came from another program.
    package var categorizedByOwner: Set<Key> = []

    package init() {}
}

/// One part of a row that was split by hand.
package struct SplitPart: Equatable, Sendable {
    package let category: String?
    /// Minor units of the row's own currency, without a sign.
    package let amount: Int

    package init(category: String?, amount: Int) {
        self.category = category
        self.amount = amount
    }
}

extension RowFacts<Int> {
    /// The same facts by position. Those of ids that the ledger lacks are dropped.
    package func byRow(in ledger: Ledger) -> RowFacts<Row> {
        var facts = RowFacts<Row>()
        guard case .scaled(let ids, _) = ledger[.id] else { return facts }
        func rows(_ wanted: Set<Int>) -> Set<Row> {
            wanted.isEmpty ? [] : Set(ledger.rows(of: nil).filter { wanted.contains(ids[$0]) })
        }
        facts.pinned = pinned.mapValues(rows)
        facts.categorizedByOwner = rows(categorizedByOwner)
        for row in rows(Set(splits.keys)) { facts.splits[row] = splits[ids[row]] }
        return facts
    }
}

extension RowFacts<Row> {
    /// The facts of a merged ledger, from those of its parts. Nil if none of them is an own store.
    /// The rows of any other database are as their owner keeps them.
    package init?(merging parts: [RowFacts<Row>?], positions: [[Row]]) {
        guard parts.contains(where: { $0 != nil }) else { return nil }
        self.init()
        for (part, positions) in zip(parts, positions) {
            guard let part else {
                categorizedByOwner.formUnion(positions)
                continue
            }
            for (field, rows) in part.pinned {
                pinned[field, default: []].formUnion(rows.map { positions[$0] })
            }
            for (row, split) in part.splits { splits[positions[row]] = split }
            categorizedByOwner.formUnion(part.categorizedByOwner.map { positions[$0] })
        }
    }
}
