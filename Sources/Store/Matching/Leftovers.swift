import Ledger

/// The rows of a new and of a stored download that have no match yet, and ways to pair them up.
struct Leftovers {
    struct Row {
        /// Its position in its download.
        let position: Int
        let bank: BankRow
        let wording: Wording
    }

    typealias Pair = (new: Row, old: Row)

    /// How far apart two downloads may date one row.
    static let mostDaysApart = 5
    /// So that a day with thousands of rows does not take the square of that.
    private static let mostTriedPerDay = 100

    private struct Slot: Hashable {
        let group: Int
        let day: Day
    }

    /// Both are in date order.
    private(set) var new: [Row]
    private(set) var old: [Row]

    /// Takes the rows that were booked on `days`.
    init(of matches: Matches, and other: Download, on days: ClosedRange<Day>) {
        func rows(_ positions: [Int], of download: Download) -> [Row] {
            positions.filter {
                days.contains(download.rows[$0].bookingDay) && !download.rows[$0].isWithdrawal
            }
            .map {
                Row(position: $0, bank: download.rows[$0], wording: Wording(of: download.rows[$0]))
            }
            .sorted { $0.bank.day < $1.bank.day }
        }
        old = rows(other.rows.indices.filter { matches.isFree(other.rows[$0]) }, of: other)
        new = old.isEmpty ? [] : rows(matches.open, of: matches.download)
    }

    /// Pairs rows of one group that `fit`, the nearest in time first, and takes them out.
    mutating func takeNearest(
        within reach: Int = mostDaysApart, by group: (Row) -> Int, where fit: (Pair) -> Bool
    ) -> [Pair] {
        var slots = Dictionary(grouping: old.reversed()) {
            Slot(group: group($0), day: $0.bank.day)
        }
        var pairs: [Pair] = []
        var waiting = new
        for distance in 0...reach {
            waiting.removeAll { row in
                for day in [row.bank.day - distance, row.bank.day + distance] {
                    let slot = Slot(group: group(row), day: day)
                    guard
                        let index = slots[slot]?.suffix(Self.mostTriedPerDay).lastIndex(where: {
                            fit((row, $0))
                        }),
                        let partner = slots[slot]?.remove(at: index)
                    else { continue }
                    pairs.append((row, partner))
                    return true
                }
                return false
            }
        }
        remove(pairs)
        return pairs
    }

    /// Pairs as many rows of each group as can be, in their order, and takes them out. The new rows
    /// are dated about `lag` days later. Nearest first would leave the ends of a run of daily
    /// fares over.
    mutating func takeInOrder<Group: Hashable>(
        lag: Int, within days: ClosedRange<Day>, by group: (Row) -> Group
    ) -> [Pair] {
        var queues = Dictionary(
            grouping: old.reversed().filter { days.contains($0.bank.day + lag) }, by: group)
        var pairs: [Pair] = []
        for row in new where days.contains(row.bank.day) {
            let key = group(row)
            while let first = queues[key]?.last,
                row.bank.day - first.bank.day - lag >= -Self.mostDaysApart
            {
                queues[key]?.removeLast()
                guard row.bank.day - first.bank.day - lag <= Self.mostDaysApart else { continue }
                pairs.append((row, first))
                break
            }
        }
        remove(pairs)
        return pairs
    }

    /// Takes out the rows of one side that have one day and name, and add up to a row of the other.
    mutating func takeSplits(ofNew: Bool) -> [(parts: [Row], whole: Row)] {
        let groups = Dictionary(grouping: ofNew ? new : old) {
            "\($0.bank.day.number) \($0.bank.name ?? "")"
        }.values
        var wholes = Dictionary(grouping: ofNew ? old : new, by: \.bank.amount)
        var splits: [(parts: [Row], whole: Row)] = []
        for parts in groups.filter({ $0.count > 1 }).sorted(by: { $0[0].position < $1[0].position })
        {
            let sum = parts.reduce(0) { $0 &+ $1.bank.amount }
            guard
                let index = wholes[sum]?.firstIndex(where: {
                    abs($0.bank.day - parts[0].bank.day) <= Self.mostDaysApart
                }),
                let whole = wholes[sum]?.remove(at: index)
            else { continue }
            splits.append((parts, whole))
        }
        remove(splits.flatMap { parts, whole in parts.map { ofNew ? ($0, whole) : (whole, $0) } })
        return splits
    }

    private mutating func remove(_ pairs: [Pair]) {
        let newPositions = Set(pairs.map(\.new.position))
        let oldPositions = Set(pairs.map(\.old.position))
        new.removeAll { newPositions.contains($0.position) }
        old.removeAll { oldPositions.contains($0.position) }
    }
}
