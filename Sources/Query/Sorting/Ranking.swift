/// Orders the positions of a list by integer ranks, smallest first, one key after another.
struct Ranking {
    /// The first rank travels with the position, since it settles most comparisons.
    private struct Entry {
        let rank: Int
        let position: Int
    }

    /// How many candidates to gather, beyond twice those wanted, before dropping the worst.
    private static let spareCandidates = 64

    /// By position.
    let firstRanks: [Int]
    /// By key, then by position. They break the ties of the first key.
    let laterRanks: [[Int]]
    let tiesGoToEarlier: Bool

    /// The first `count` positions in order. Once that many are known, one comparison with the last
    /// of them turns most others away, so a top ten costs about one pass.
    func firstPositions(_ count: Int) -> [Int] {
        let mostCandidates = 2 * count + Self.spareCandidates
        var candidates: [Entry] = []
        var cutoff: Entry?
        for position in firstRanks.indices.reversed() {
            let entry = Entry(rank: firstRanks[position], position: position)
            if let cutoff, !precedes(entry, cutoff) { continue }
            candidates.append(entry)
            if candidates.count >= mostCandidates {
                keepBest(count, of: &candidates)
                cutoff = candidates.last
            }
        }
        keepBest(count, of: &candidates)
        return candidates.map(\.position)
    }

    private func keepBest(_ count: Int, of candidates: inout [Entry]) {
        candidates.sort { precedes($0, $1) }
        candidates.removeLast(max(0, candidates.count - count))
    }

    @inline(__always)
    private func precedes(_ left: Entry, _ right: Entry) -> Bool {
        if left.rank != right.rank { return left.rank < right.rank }
        for ranks in laterRanks where ranks[left.position] != ranks[right.position] {
            return ranks[left.position] < ranks[right.position]
        }
        return tiesGoToEarlier ? left.position < right.position : left.position > right.position
    }
}
