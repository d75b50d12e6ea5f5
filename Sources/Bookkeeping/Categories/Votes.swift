import Ledger

/// Examples that vote for a value, under a key such as their merchant.
struct Votes<Key: Hashable, Value: Hashable> {
    struct Winner {
        let value: Value
        /// The newest row that voted for it.
        let example: Row
        let count: Int
        let of: Int
    }

    private struct Count {
        var votes = 0
        var newest: Row = 0
    }

    private var counts: [Key: [Value: Count]] = [:]

    mutating func add(_ value: Value, under key: Key, from row: Row) {
        counts[key, default: [:]][value, default: Count()].votes += 1
        counts[key]?[value]?.newest = row
    }

    func hasAny(under key: Key) -> Bool { counts[key] != nil }

    /// For each key, the value that has at least `percent` of its votes.
    func winners(percent: Int) -> [Key: Winner] {
        counts.compactMapValues { counts in
            let total = counts.values.reduce(0) { $0 + $1.votes }
            let best = counts.max { ($0.value.votes, $0.value.newest) < ($1.value.votes, $1.value.newest) }
            guard let best, best.value.votes * 100 >= total * percent else { return nil }
            return Winner(value: best.key, example: best.value.newest, count: best.value.votes, of: total)
        }
    }
}
