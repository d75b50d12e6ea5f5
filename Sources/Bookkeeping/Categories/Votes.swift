import Ledger

/// Examples that vote for a value, under a key such as their merchant. They come in ledger order.
struct Votes<Key: Hashable, Value: Hashable> {
    struct Leader {
        let value: Value
        /// The newest row that voted for it.
        let example: Row
        let count: Int
        let of: Int
        /// Whether three in four votes agree and the newest do not mostly differ, or else the newest
        /// five all agree: people change their minds.
        let isAgreed: Bool
    }

    private struct Count {
        var votes = 0
        var newest: Row = 0
    }

    private struct Poll {
        var counts: [Value: Count] = [:]
        var newest: [Value] = []

        mutating func add(_ value: Value, from row: Row) {
            counts[value] = Count(votes: (counts[value]?.votes ?? 0) + 1, newest: row)
            if newest.count == Votes.newestCount { newest.removeFirst() }
            newest.append(value)
        }

        var leader: Leader? {
            let total = counts.values.reduce(0) { $0 + $1.votes }
            let isNewHabit = newest.count == Votes.newestCount && Set(newest).count == 1
            let best = counts.filter { !isNewHabit || $0.key == newest[0] }
                .max { ($0.value.votes, $0.value.newest) < ($1.value.votes, $1.value.newest) }
            guard let (value, count) = best else { return nil }
            let isUsual =
                count.votes * 4 >= total * 3 && newest.count { $0 == value } * 2 > newest.count
            return Leader(
                value: value, example: count.newest, count: count.votes, of: total,
                isAgreed: isNewHabit || isUsual)
        }
    }

    private static var newestCount: Int { 5 }

    private var polls: [Key: Poll] = [:]

    mutating func add(_ value: Value, under key: Key, from row: Row) {
        polls[key, default: Poll()].add(value, from: row)
    }

    var leaders: [Key: Leader] { polls.compactMapValues(\.leader) }
}
