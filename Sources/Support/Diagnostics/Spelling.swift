/// Finds the name that the user probably meant.
package enum Spelling {
    /// The known name within a few typing slips of `name`, if there is one.
    package static func nearest(to name: String, among known: [String]) -> String? {
        let typed = Array(name.lowercased().prefix(200))
        // Slips come late in a word more often than early, so a longer common start breaks a tie.
        let candidates = known.map { name in
            let letters = Array(name.lowercased().prefix(200))
            return (
                name: name, slips: distance(typed, letters),
                start: zip(typed, letters).prefix { $0 == $1 }.count
            )
        }
        let best = candidates.min { ($0.slips, $1.start) < ($1.slips, $0.start) }
        if let best, best.slips <= max(1, (typed.count + 1) / 3) { return best.name }
        return typed.count < 3 ? nil : known.first { $0.lowercased().starts(with: typed) }
    }

    package static func offer(_ name: String) -> String { "did you mean \(name.quoted)?" }

    /// Offers the nearest name, or else lists them.
    package static func hint(for name: String, among known: [String]) -> String? {
        if let nearest = nearest(to: name, among: known) { return offer(nearest) }
        guard !known.isEmpty else { return nil }
        return "use one of: " + known.prefix(30).joined(separator: ", ")
            + (known.count > 30 ? ", …" : "")
    }

    /// Edits between two words, where swapping two neighbours is one edit.
    private static func distance(_ left: [Character], _ right: [Character]) -> Int {
        var beforeLast: [Int] = []
        var last = Array(0...right.count)
        for (i, a) in left.enumerated() {
            var row = [i + 1]
            for (j, b) in right.enumerated() {
                var cost = min(last[j + 1] + 1, row[j] + 1, last[j] + (a == b ? 0 : 1))
                if i > 0, j > 0, a == right[j - 1], b == left[i - 1] {
                    cost = min(cost, beforeLast[j - 1] + 1)
                }
                row.append(cost)
            }
            (beforeLast, last) = (last, row)
        }
        return last[right.count]
    }
}
