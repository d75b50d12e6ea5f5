import Support

/// One shape of text, and which of its words are the name.
///
///     CARD PAYMENT TO  SQ *  BLUE KETTLE  # LEEDS
///     └──── openings ─────┘  └── name ──┘ └ rest ┘
///
/// Any text is cut so, and `isBanks` says whether it is plain that a bank made it up. A town that
/// follows the name directly is still part of it here: only `Places` can tell.
struct Descriptor: Sendable {
    /// Who the wording says is on the other side.
    enum Party: Sendable {
        case unknown, shop, person
    }

    private static let longestProcessor = 5

    let text: WordedText
    /// Empty if the text is all openings, as "POS DEBIT #" is.
    private(set) var name = 0..<0
    private(set) var party = Party.unknown
    /// Such as "PayPal", if that is an opening.
    private(set) var wallet: String?
    private(set) var isBanks: Bool

    var words: [Word] { text.words }

    /// `learnt` are the keys of openings that the site's rows show.
    init(_ text: WordedText, knowledge: Knowledge, learnt: Set<String> = []) {
        self.text = text
        isBanks = text.words.contains { $0.sort == .reference || $0.gap >= .field }
        let names = knowledge.names
        var start = skipOpenings(from: afterIntroduction(names) ?? 0, names, knowledge)
        let learntEnd = possibleOpenings(from: start).last {
            learnt.contains(words[start..<$0].key)
        }
        if let learntEnd { start = skipOpenings(from: learntEnd, names, knowledge) }
        if start > 0, let ending = names.endings.longest(startOf: words[start...])?.value {
            // As in "PayPal Europe S.a.r.l.", or "FASTER PAYMENTS RECEIPT REF.RENT FROM J SMITH".
            let hasNoNameYet = wallet != nil && !ending.isDoubtful || ending.text.hasPrefix("ref")
            let from = words[start...].lastIndex { $0.key == "from" }
            if hasNoNameYet { start = from.map { $0 + 1 } ?? words.count }
        }
        name = start..<endOfName(from: start, names)
        let isWalletsOwnName = wallet != nil && !words[name].contains(where: names.isDistinctive)
        if isWalletsOwnName, words[name].first?.gap != .star { name = start..<start }
        isBanks =
            isBanks || Casing.isUniform(text.text) || hasNameInCapitals || hasSureEnding(names)
    }

    private func hasSureEnding(_ names: NameWords) -> Bool {
        names.endings.all(in: words.dropFirst()).contains { ending in
            !ending.value.isDoubtful && words[ending.words.lowerBound].gap > .hyphen
        }
    }

    /// Where an unknown opening at `start` could end: after one to four words, with more to come.
    func possibleOpenings(from start: Int) -> [Int] {
        words.dropFirst(start).dropLast().prefix(4).prefix { $0.sort == .letters }.indices.map {
            $0 + 1
        }
    }

    /// Its first two words count too, since a town in small letters may follow.
    private var hasNameInCapitals: Bool {
        func isInCapitals(_ range: Range<Int>, longerThan length: Int) -> Bool {
            let written = text.text(of: range)
            return written.utf8.count > length && Casing.isUniform(written)
                && !written.contains(where: \.isLowercase)
        }
        return isInCapitals(name, longerThan: 4) || isInCapitals(name.prefix(2), longerThan: 7)
    }

    // MARK: Before the name

    private mutating func afterIntroduction(_ names: NameWords) -> Int? {
        for match in names.introductions.all(in: words[...]) {
            let next = match.words.upperBound
            guard next < words.count, words[next].sort == .letters else { continue }
            guard match.value == .phrase || isLabel(match.words) else { continue }
            isBanks = true
            return next
        }
        return nil
    }

    private func isLabel(_ label: Range<Int>) -> Bool {
        let next = label.upperBound
        let first = words[label.lowerBound]
        guard words[next].gap == .slash else {
            return first.gap != .dot && text.text(of: next - 1..<next + 1).contains(":")
        }
        return first.gap == .slash && first.key.utf8.count > 2
    }

    private mutating func skipOpenings(from first: Int, _ names: NameWords, _ knowledge: Knowledge)
        -> Int
    {
        var start = first
        while start < words.count {
            let opening = names.openings.longest(startOf: words[start...])
            let length =
                opening?.words.count ?? (isFiller(at: start) || isProcessor(at: start) ? 1 : 0)
            guard length > 0 else { break }
            // "Direct Line" and "UBER *TRIP" only look like openings.
            let listed = knowledge.merchants.spellings.longest(startOf: words[start...])
            if let listed, listed.words.count >= length + (opening == nil ? 0 : 1) { break }
            // As do "PAYMENT THANK YOU" and "DIRECT DEBIT RECEIVED".
            if opening != nil, let said = knowledge.movements.start(of: words[start...]),
                said.length > length, [.cardPaid, .nothing].contains(said.meaning)
            {
                break
            }
            if let opening {
                note(opening.value)
            } else if isProcessor(at: start) {
                party = .shop
            }
            start += length
        }
        return start
    }

    private mutating func note(_ opening: NameWords.Opening) {
        if !opening.isDoubtful, opening.role != .wallets { isBanks = true }
        switch opening.role {
        case .purchases, .processors: party = .shop
        case .people: party = .person
        case .wallets: wallet = wallet ?? String(opening.text.prefix { $0 != " " })
        case .openings: break
        }
    }

    /// A reference, a card's number, a date or a one-letter code. A number that comes first and
    /// has a word after it is a name's, as in "99 Ranch".
    private func isFiller(at index: Int) -> Bool {
        let word = words[index]
        let next = index + 1 < words.count ? words[index + 1] : nil
        switch word.sort {
        case .reference: return true
        case .number:
            return next.map { $0.sort != .letters } ?? true || index > 0 && word.key.count > 3
        case .letters:
            guard index > 0, words[index - 1].sort != .letters else { return false }
            return word.key.utf8.count <= 2 && next?.gap ?? .field >= .comma
        }
    }

    /// A short word before a star. After a longer one, a single word that touches the star may as
    /// well be a reference, as in "AUDIO*KXQZT".
    private func isProcessor(at index: Int) -> Bool {
        guard index + 1 < words.count else { return false }
        let word = words[index]
        let next = words[index + 1]
        guard next.gap == .star, next.sort == .letters, !next.key.utf8.contains(where: \.isDigit),
            word.key.utf8.count <= Self.longestProcessor
        else { return false }
        let isSpaced = next.bytes.lowerBound - word.bytes.upperBound > 1
        return word.key.utf8.count <= 3 || isSpaced
            || words.dropFirst(index + 2).first?.sort == .letters
    }

    // MARK: After the name

    private mutating func endOfName(from start: Int, _ names: NameWords) -> Int {
        guard start < words.count else { return start }
        var end = start + 1
        while end < words.count, !endsName(at: end, startingAt: start, names) { end += 1 }
        // What introduced the reference is no part of the name: "ON 12 MAR", "T-1234".
        while end > start + 1, end < words.count, leadsOn(at: end - 1, names) { end -= 1 }
        return end
    }

    private func leadsOn(at index: Int, _ names: NameWords) -> Bool {
        let key = words[index].key
        let isJoinedCode = key.utf8.count <= 3 && words[index + 1].gap <= .hyphen
        return (isJoinedCode || key == "card") && words[index + 1].sort != .letters
            || names.links.contains(key)
    }

    private mutating func endsName(at index: Int, startingAt start: Int, _ names: NameWords) -> Bool
    {
        let word = words[index]
        if word.sort == .reference || word.gap >= .field { return true }
        // As in "UPI-SWIGGY-8841@BANK", whose fields one mark keeps apart.
        if start > 0, word.gap == words[start].gap, [.hyphen, .slash].contains(word.gap) {
            return true
        }
        if word.gap == .dot, names.domains.contains(word.key) {
            isBanks = true
            return true
        }
        let isOneWord = index == start + 1
        if isOneWord, names.unfinished.contains(words[start].key) { return false }
        if word.sort == .number {
            return word.key.utf8.count > 2 || !isNamesNumber(at: index, startingAt: start)
        }
        if word.gap >= .aside, words[start..<index].key.utf8.count > 2 {
            // "SMITH, JOHN" is one name, and "S/STN" one word.
            let isSurname = isOneWord && (word.gap == .comma || names.firstNames.contains(word.key))
            if !isSurname, words[index - 1].key.utf8.count > 1 { return true }
        }
        return word.gap > .hyphen && names.endings.longest(startOf: words[index...]) != nil
    }

    /// A small number is part of a name in mixed case, and ends a short one, as in "TAXI 8".
    private func isNamesNumber(at index: Int, startingAt start: Int) -> Bool {
        guard Casing.isUniform(text.text(of: start..<index)) else { return true }
        let isLast = index + 1 == words.count || words[index + 1].gap >= .aside
        return isLast && index == start + 1 && words[start].key.utf8.count < 8
    }
}
