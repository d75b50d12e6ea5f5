import Support

/// The name that one shape of text gives by itself, before it is compared with the others.
struct NameForm: Sendable {
    /// Banks cut names off, but hardly before this many bytes of their text.
    private static let shortestField = 16

    /// As a person would write it.
    private(set) var spelling: String
    /// The words that `spelling` is made of.
    private(set) var words: ArraySlice<Word>
    /// Whether a person might have written the text. Its spelling is then the whole text.
    let isClean: Bool
    /// Whether the text only says how money moved, as "PayPal" and "CHECK 1042" do.
    let isNameless: Bool
    private(set) var party: Descriptor.Party
    private(set) var mayBeCutOff = false
    /// For a clean name, nil until `lookUp` is called.
    private(set) var listing: Knowledge.Listing?

    var key: String {
        (words.count > 1 && words.first?.key == "the" ? words.dropFirst() : words).key
    }

    /// A text without a word, such as "12345", has nothing to show.
    var namesAnyone: Bool { words.contains { $0.sort == .letters } }

    init(of descriptor: Descriptor, places: Places, knowledge: Knowledge) {
        let text = descriptor.text
        let name = places.name(in: descriptor)
        isNameless = name.isEmpty
        isClean = Self.isClean(descriptor, name: name, places: places, knowledge: knowledge)
        party = descriptor.party
        if isClean {
            words = text.words[...]
            spelling = text.text
        } else if isNameless {
            words = text.words.drop { $0.sort != .letters }.prefix { $0.sort == .letters }
            spelling = descriptor.wallet ?? Casing.restored(text.text(of: words.indices))
            if descriptor.wallet != nil { words = words.prefix(1) }
        } else {
            words = name
            spelling = Self.spelling(of: name, in: text)
            let end = name.last?.bytes.upperBound ?? 0
            mayBeCutOff = end >= Self.shortestField
            let branch = name.indices.dropFirst().first { places.isPlace(startOf: name[$0...]) }
            listing =
                knowledge.listing(of: name[..<(branch ?? name.endIndex)], in: text.words)
                ?? damagedListing(isRunTogether: descriptor.wallet != nil, in: knowledge)
        }
        if party == .unknown, listing == nil, Self.isPersons(name, knowledge) { party = .person }
    }

    /// `other` has the same letters.
    mutating func learn(from other: NameForm) {
        mayBeCutOff = mayBeCutOff || other.mayBeCutOff && !isClean
        if party == .unknown || other.party == .person { party = other.party }
    }

    mutating func lookUp(in knowledge: Knowledge) {
        if isClean { listing = knowledge.listing(of: words, in: Array(words)) }
    }

    /// For a name that was cut off, or that a wallet wrote without its spaces.
    private func damagedListing(isRunTogether: Bool, in knowledge: Knowledge) -> Knowledge.Listing?
    {
        guard party != .person else { return nil }
        let list = knowledge.merchants
        let merchant =
            (mayBeCutOff ? list.merchant(cutOffAt: key) : nil)
            ?? (isRunTogether ? words.first.flatMap { list.merchant(runningOnInto: $0.key) } : nil)
        return merchant.map { Knowledge.Listing(merchant: $0, isWhole: true, isSure: true) }
    }

    /// A text in mixed case is a person's, unless it ends as only a bank's does: in a place that
    /// is marked off, or in a known merchant's store number or town.
    private static func isClean(
        _ descriptor: Descriptor, name: ArraySlice<Word>, places: Places, knowledge: Knowledge
    ) -> Bool {
        let words = descriptor.words
        guard words.contains(where: { $0.sort == .letters }) else { return true }
        let isAllName = name.count == words.count
        if descriptor.isBanks {
            let text = descriptor.text.text
            let isTypedInSmallLetters = isAllName && text == text.lowercased()
            return isTypedInSmallLetters && knowledge.listing(of: name, in: words) == nil
        }
        guard !name.isEmpty, name.endIndex < words.count else { return true }
        let rest = words[name.endIndex...]
        let isPlace = places.isPlace(startOf: rest)
        let next = words[name.endIndex]
        let hasRegion = rest.last.map { knowledge.names.regions[$0.key] != nil } ?? false
        let isInCapitals = [name, rest].contains {
            Casing.isUniform(descriptor.text.text(of: $0.indices))
        }
        if isPlace, next.gap >= .comma || hasRegion || isInCapitals { return false }
        let isStoreNumber = next.sort == .number && next.key.utf8.count > 2
        if isStoreNumber, places.isPlace(startOf: rest.dropFirst()) { return false }
        guard isPlace || isStoreNumber else { return true }
        return knowledge.listing(of: name, in: words)?.isSure != true
    }

    private static func spelling(of name: ArraySlice<Word>, in text: WordedText) -> String {
        var written =
            name.count == text.words.count ? text.text.trimmed : text.text(of: name.indices)
        // Some banks write dots for spaces.
        if name.count > 1, name.dropFirst().allSatisfy({ $0.gap <= .dot }),
            name.allSatisfy({ $0.key.utf8.count > 1 })
        {
            written = String(written.map { $0 == "." || $0 == "_" ? " " : $0 })
        }
        return Casing.restored(written.split(separator: " ").joined(separator: " "))
    }

    /// A few words, with a first name or an initial at one end, and none that tells of a trade.
    private static func isPersons(_ name: ArraySlice<Word>, _ knowledge: Knowledge) -> Bool {
        guard (2...4).contains(name.count), let first = name.first, let last = name.last else {
            return false
        }
        let names = knowledge.names
        let hasInitial = first.key.utf8.count == 1 && first.sort == .letters && name.count <= 3
        guard
            hasInitial || names.firstNames.contains(first.key)
                || names.firstNames.contains(last.key)
        else { return false }
        return !name.contains { $0.key != "and" && names.generic.contains($0.key) }
            && knowledge.tellingWords.telling(in: name) == nil
    }
}
