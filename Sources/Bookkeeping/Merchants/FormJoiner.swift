/// Finds the forms that name one merchant, and the spelling that they all get.
///
/// Forms are one if the built-in list says so, or if they have the same letters, or if one is the
/// other cut off or with a branch after it. That last takes two whole words in common, and never
/// holds for people. A clean name lends its spelling, and changes only where banks' texts show it to
/// be one of several for a merchant.
struct FormJoiner {
    /// The forms that have the same letters.
    private struct Group {
        let key: String
        var forms: [Int] = []
    }

    private static let shortestSharedStart = 9
    /// After a processor's name, a shop's has less room.
    private static let shortestAfterProcessor = 6
    /// A name this long that ends within another's word was cut off, wherever it stood.
    private static let shortestCutByItself = 13

    private var forms: [NameForm]
    private let rowCounts: [Int]
    private let knowledge: Knowledge
    /// By form: the one whose spelling it takes.
    private var models: [Int]

    /// The spelling of each form. `rowCounts` says how many rows have each.
    static func spellings(of forms: [NameForm], rowCounts: [Int], knowledge: Knowledge) -> [String]
    {
        var joiner = FormJoiner(
            forms: forms, rowCounts: rowCounts, knowledge: knowledge, models: Array(forms.indices))
        let listedNames = joiner.listedNames()
        joiner.join(forms.indices.filter { listedNames[$0] == nil })
        return forms.indices.map { listedNames[$0] ?? forms[joiner.models[$0]].spelling }
    }

    /// By form. The site's own clean spelling of a listed merchant comes before the list's.
    private func listedNames() -> [Int: String] {
        let listed = forms.indices.filter { index in
            forms[index].listing.map { $0.isSure || !forms[index].isClean } ?? false
        }
        var names: [Int: String] = [:]
        for (name, members) in Dictionary(
            grouping: listed, by: { forms[$0].listing?.merchant.name })
        {
            guard members.contains(where: { !forms[$0].isClean }) else { continue }
            let own = members.filter { forms[$0].isClean && forms[$0].listing?.isWhole == true }
            let spelling = best(of: own).map { forms[$0].spelling } ?? name
            for member in members { names[member] = spelling }
        }
        return names
    }

    private mutating func join(_ unlisted: [Int]) {
        let groups = Dictionary(grouping: unlisted) { forms[$0].key }
            .map { Group(key: $0, forms: $1) }
            .sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
        let heads = groups.compactMap { best(of: $0.forms) }
        // What any text shows of a name holds for the name.
        for (group, head) in zip(groups, heads) {
            for form in group.forms where form != head { forms[head].learn(from: forms[form]) }
        }
        // Banks also give names in mixed case, which then look clean.
        let isBanks = groups.map { $0.forms.contains { !forms[$0].isClean } }
        var targets = Array(groups.indices)
        for (short, longer) in Self.extensions(among: groups).sorted(by: { $0.key < $1.key }) {
            for long in longer where isBanks[short] || isBanks[long] {
                switch relation(of: heads[short], to: heads[long], isOnlyOne: longer.count == 1) {
                case .cutOff where targets[short] == short: targets[short] = long
                case .branch where isBanks[long]: targets[long] = short
                case .branch where targets[short] == short: targets[short] = long
                default: break
                }
            }
        }
        for index in groups.indices {
            var target = index
            // Each pair is linked in one direction at most, so this ends.
            while targets[target] != target { target = targets[target] }
            for form in groups[index].forms where !forms[form].isClean || target != index {
                models[form] = heads[target]
            }
        }
    }

    /// By position: the groups whose keys go on from that one's, without another between.
    private static func extensions(among sorted: [Group]) -> [Int: [Int]] {
        var extensions: [Int: [Int]] = [:]
        var open: [Int] = []
        for (index, group) in sorted.enumerated()
        where group.key.utf8.count >= shortestAfterProcessor {
            while let last = open.last, !group.key.utf8.starts(with: sorted[last].key.utf8) {
                open.removeLast()
            }
            if let last = open.last { extensions[last, default: []].append(index) }
            open.append(index)
        }
        return extensions
    }

    private enum Relation {
        case unrelated, cutOff, branch
    }

    private func relation(of shortIndex: Int, to longIndex: Int, isOnlyOne: Bool) -> Relation {
        let short = forms[shortIndex]
        let long = forms[longIndex]
        let shortKey = short.key
        let length = shortKey.utf8.count
        guard short.party != .person, long.party != .person, !short.isNameless,
            length >= Self.shortestSharedStart || short.party == .shop && short.words.count > 1
        else { return .unrelated }

        let canBeCut = short.mayBeCutOff && isOnlyOne
        guard
            let lastShared = long.words.indices.first(where: {
                long.words[...$0].key.hasSuffix(shortKey)
            })
        else {
            return canBeCut || isOnlyOne && length >= Self.shortestCutByItself
                ? .cutOff : .unrelated
        }
        guard short.words.count(where: { $0.key != "the" }) > 1 else { return .unrelated }
        // "Holm Cafe" and "Holm Cafe Bar" are one, but "Blue Kettle" and "Blue Kettle Books" two.
        let more = long.words[(lastShared + 1)...]
        let trade = knowledge.tellingWords.telling(in: short.words)?.category.name
        if let added = knowledge.tellingWords.telling(in: more)?.category.name, added != trade {
            return canBeCut ? .cutOff : .unrelated
        }
        // Without a sign of a business, one more word may be another person's surname.
        let isBusiness = trade != nil || short.party == .shop || long.party == .shop
        guard isBusiness || !more.contains(where: knowledge.names.isDistinctive) else {
            return .unrelated
        }
        return canBeCut && long.isClean ? .cutOff : .branch
    }

    /// Clean before cleaned, then the most words, then the most rows.
    private func best(of candidates: [Int]) -> Int? {
        func rank(_ index: Int) -> (Int, Int, Int, String) {
            let form = forms[index]
            return (form.isClean ? 1 : 0, form.words.count, rowCounts[index], form.spelling)
        }
        return candidates.max { rank($0) < rank($1) }
    }
}
