/// The towns that end a site's names, as its own rows show them.
///
/// Words are a place if they follow the store numbers of two merchants, or come before a state's
/// code, or end the names of several merchants of which one also occurs without them. Words that
/// tell a trade, and first names, never are.
struct Places: Sendable {
    /// By the key of some words: the first words of the names that they go with.
    private typealias Witnesses = [String: Set<String>]

    private static let mostWords = 3
    /// A place at the end of a text this long may have been cut off.
    private static let shortestCutText = 18

    private let knowledge: Knowledge
    private let names: NameWords
    private let homeHasStates: Bool
    private var places: Set<String> = []
    private var startsOfPlaces: Set<String> = []
    /// The codes of states and countries that the rows show to be so.
    private var usedRegions: Set<String> = []

    init(in descriptors: [Descriptor], knowledge: Knowledge) {
        self.knowledge = knowledge
        names = knowledge.names
        homeHasStates = knowledge.homeCountries.contains { ["us", "ca", "au"].contains($0) }
        let named = descriptors.filter { !$0.name.isEmpty && $0.party != .person }
        learn(fromWhatFollows: named)
        learn(fromEndsOf: named.filter(\.isBanks))
    }

    // MARK: Learning

    private mutating func learn(fromWhatFollows descriptors: [Descriptor]) {
        var towns = Witnesses()
        var regions = Witnesses()
        for descriptor in descriptors {
            var tail = Self.wordsAfterName(in: descriptor)
            let witness = descriptor.words[descriptor.name.lowerBound].key
            while let last = tail.last, names.regions[last.key] != nil {
                regions[last.key, default: []].insert(witness)
                tail.removeLast()
            }
            if canBePlace(tail) { towns[tail.key, default: []].insert(witness) }
        }
        usedRegions = Set(regions.filter { $1.count > 1 }.keys)
        for (town, witnesses) in towns where witnesses.count > 1 { add(town) }
    }

    /// The run of words after a name's store number, or after a slash.
    static func wordsAfterName(in descriptor: Descriptor) -> ArraySlice<Word> {
        let rest = descriptor.words[descriptor.name.upperBound...]
        guard let first = rest.first else { return [] }
        let isMarked = first.sort != .letters || first.gap == .slash || first.gap == .field
        guard isMarked, descriptor.isBanks || first.gap == .slash else { return [] }
        return rest.drop { $0.sort != .letters }.prefix { $0.sort == .letters }
    }

    private mutating func learn(fromEndsOf descriptors: [Descriptor]) {
        let wholeNames = Set(descriptors.map { withoutKnownPlace($0.words[$0.name], in: $0).key })
        var endings = Witnesses()
        var optional: Set<String> = []
        for descriptor in descriptors {
            let whole = descriptor.words[descriptor.name]
            let name = withoutRegions(whole)
            guard name.count > 1, placeLength(endOf: name) == nil else { continue }
            let town = lastTown(of: name)
            guard canBePlace(town), !names.firstNames.contains(name[name.startIndex].key) else {
                continue
            }
            endings[town.key, default: []].insert(name[name.startIndex].key)
            let before = name.dropLast(town.count)
            if name.count < whole.count || wholeNames.contains(before.key) || isListed(before) {
                optional.insert(town.key)
            }
        }
        for town in optional where endings[town, default: []].count >= 3 { add(town) }
    }

    private func isListed(_ words: ArraySlice<Word>) -> Bool {
        knowledge.merchants.spellings[words.key] != nil
    }

    private mutating func add(_ place: String) {
        places.insert(place)
        for length in 3..<max(place.count, 3) {
            startsOfPlaces.insert(String(place.prefix(length)))
        }
    }

    private func canBePlace(_ words: ArraySlice<Word>) -> Bool {
        guard words.count <= Self.mostWords, words.key.utf8.count > 2, let last = words.last else {
            return false
        }
        return !names.generic.contains(last.key) && !names.firstNames.contains(words.key)
            && knowledge.tellingWords.telling(in: words[(words.endIndex - 1)...]) == nil
    }

    // MARK: Using

    /// The descriptor's name without the place that ends it.
    func name(in descriptor: Descriptor) -> ArraySlice<Word> {
        let whole = descriptor.words[descriptor.name]
        guard descriptor.party != .person else { return whole }
        let known = withoutKnownPlace(whole, in: descriptor)
        let name = withoutRegions(whole)
        guard known.count == name.count, name.count < whole.count,
            names.regions[whole[name.endIndex].key]?.isState == true
        else { return known }
        let town = lastTown(of: name)
        return canBePlace(town) && isName(name.dropLast(town.count))
            ? name.dropLast(town.count) : name
    }

    /// Whether a known place is the first of `words`.
    func isPlace(startOf words: ArraySlice<Word>) -> Bool {
        words.indices.prefix(Self.mostWords).contains { places.contains(words[...$0].key) }
    }

    private func withoutKnownPlace(_ whole: ArraySlice<Word>, in descriptor: Descriptor)
        -> ArraySlice<Word>
    {
        var name = withoutRegions(whole)
        if let last = descriptor.words.last, name.endIndex == descriptor.words.count,
            last.bytes.upperBound >= Self.shortestCutText, startsOfPlaces.contains(last.key),
            canBePlace(name.suffix(1)), name.count > 2
        {
            return name.dropLast()
        }
        // Twice, for a shop that has its town in its name.
        for _ in 1...2 {
            guard let length = placeLength(endOf: name), isName(name.dropLast(length)) else {
                break
            }
            name.removeLast(length)
        }
        return name
    }

    private func placeLength(endOf words: ArraySlice<Word>) -> Int? {
        guard !places.isEmpty else { return nil }
        return (1...Self.mostWords).last {
            $0 < words.count && places.contains(words.suffix($0).key)
        }
    }

    /// Without the codes of a state and a country. Since `CO` and `IN` are words too, a code needs
    /// a known place before it, or to be in use.
    private func withoutRegions(_ words: ArraySlice<Word>) -> ArraySlice<Word> {
        var rest = words
        while rest.count > 1, let last = rest.last, let region = names.regions[last.key] {
            let before = rest.dropLast()
            let isSure = usedRegions.contains(last.key) || homeHasStates || !region.isState
            let isUsed = usedRegions.contains(last.key) && before.count > 1
            guard placeLength(endOf: before) != nil || isUsed || isSure && !region.isDoubtful,
                isName(before)
            else { break }
            rest = before
        }
        return rest
    }

    private func lastTown(of name: ArraySlice<Word>) -> ArraySlice<Word> {
        let hasTwoWords = name.count > 2 && names.townStarts.contains(name[name.endIndex - 2].key)
        return name.suffix(hasTwoWords ? 2 : 1)
    }

    /// "City of" and "Zoo" need their town.
    private func isName(_ words: ArraySlice<Word>) -> Bool {
        guard let last = words.last, !names.links.contains(last.key) else { return false }
        guard words.count == 1 else { return true }
        return isListed(words)
            || !names.unfinished.contains(last.key) && !names.firstNames.contains(last.key)
                && knowledge.tellingWords.telling(in: words) == nil
    }
}
