/// Finds the name that the user probably meant.
///
/// A slip is a letter added, dropped or changed, or two neighbours swapped; letter case is ignored.
/// The name with the fewest slips wins, if it needs no more than about one for every three letters
/// typed. Slips come late in a word more often than early, so a longer common start breaks a tie.
/// Failing that, what was typed may be the start of a name.
package enum Spelling {
    /// Comparing two words takes the product of their lengths, so only their starts count.
    private static let longestWord = 200
    private static let shortestAbbreviation = 3
    private static let mostNamesListed = 30

    private struct Candidate {
        let name: String
        let slips: Int
        let commonStart: Int

        func isNearer(than other: Candidate) -> Bool {
            slips == other.slips ? commonStart > other.commonStart : slips < other.slips
        }
    }

    /// The known name within a few typing slips of `name`, if there is one.
    package static func nearest(to name: String, among known: [String]) -> String? {
        let typed = letters(of: name)
        let candidates = known.map { knownName in
            let letters = letters(of: knownName)
            return Candidate(
                name: knownName, slips: slips(from: typed, to: letters),
                commonStart: typed.commonPrefixLength(with: letters))
        }
        let allowedSlips = max(1, (typed.count + 1) / 3)
        if let best = candidates.min(by: { $0.isNearer(than: $1) }), best.slips <= allowedSlips {
            return best.name
        }
        guard typed.count >= shortestAbbreviation else { return nil }
        return known.first { $0.lowercased().starts(with: typed) }
    }

    package static func offer(_ name: String) -> String { "did you mean \(name.quoted)?" }

    /// Offers the nearest name, or else lists them. Nil if none is known.
    package static func hint(for name: String, among known: [String]) -> String? {
        if let nearest = nearest(to: name, among: known) { return offer(nearest) }
        guard !known.isEmpty else { return nil }
        var listed = Array(known.prefix(mostNamesListed))
        if known.count > mostNamesListed { listed.append("…") }
        return "use one of: " + listed.joined(separator: ", ")
    }

    private static func letters(of word: String) -> [Character] {
        Array(word.lowercased().prefix(longestWord))
    }

    /// The "optimal string alignment" distance. There is a row for each start of `typed`, which
    /// holds the slips from that to each start of `meant`. Only the last two rows are kept.
    private static func slips(from typed: [Character], to meant: [Character]) -> Int {
        var rowBeforeLast: [Int] = []
        var lastRow = Array(0...meant.count)
        for i in typed.indices {
            var row = [i + 1]
            for j in meant.indices {
                let byAdding = lastRow[j + 1] + 1
                let byDropping = row[j] + 1
                let byChanging = lastRow[j] + (typed[i] == meant[j] ? 0 : 1)
                var fewest = min(byAdding, byDropping, byChanging)
                let isSwap = i > 0 && j > 0 && typed[i] == meant[j - 1] && typed[i - 1] == meant[j]
                if isSwap { fewest = min(fewest, rowBeforeLast[j - 1] + 1) }
                row.append(fewest)
            }
            rowBeforeLast = lastRow
            lastRow = row
        }
        return lastRow[meant.count]
    }
}
