import Support

/// The built-in merchants, by the spellings that banks use. `docs/methods.md` gives the format of
/// the files.
struct MerchantList: Sendable {
    struct Merchant: Hashable, Sendable {
        let name: String
        let category: BuiltInCategory
    }

    struct Spelling: Sendable {
        let merchant: Merchant
        /// If so, it names the merchant only where no other real word follows.
        let isDoubtful: Bool
        let wordCount: Int
    }

    private struct LongSpelling {
        let key: String
        let merchant: Merchant
    }

    /// A cut-off name is recognised from this many letters.
    private static let shortestCut = 10
    /// Abroad, a shorter name is more likely that of some other business.
    private static let shortestForeignName = 5
    private static let shortestSureForeignName = 9

    private(set) var spellings = PhraseTable<Spelling>()
    private var longSpellings: [Substring: [LongSpelling]] = [:]

    /// `files` are by name, such as `gb.txt`. Of namesakes, that of a `home` country wins, then the
    /// worldwide one.
    init(files: [String: String], home: [String]) {
        let near = (home + ["world"]).map { $0 + ".txt" }
        let far = files.keys.sorted().filter { !near.contains($0) }
        for file in near + far {
            for section in SectionedList(files[file] ?? "").sections {
                guard let category = BuiltInCategory(heading: section.heading) else { continue }
                for line in section.lines { add(line, in: category, isNear: near.contains(file)) }
            }
        }
    }

    private mutating func add(_ line: Substring, in category: BuiltInCategory, isNear: Bool) {
        let entries = line.utf8.split(separator: UInt8(ascii: "="))
            .flatMap { SectionedList.Entry.all(in: Substring($0)) }
        guard let name = entries.first?.text else { return }
        let merchant = Merchant(name: name, category: category)
        for entry in entries {
            let phrase = WordedText(entry.text)
            let key = phrase.key
            let length = key.utf8.count
            guard isNear || !entry.isDoubtful && length >= Self.shortestForeignName else {
                continue
            }
            let isDoubtful = entry.isDoubtful || !isNear && length < Self.shortestSureForeignName
            spellings.add(
                phrase,
                Spelling(merchant: merchant, isDoubtful: isDoubtful, wordCount: phrase.words.count))
            if isNear, phrase.words.contains(where: { $0.key == "and" }) {
                // Some banks cannot write an ampersand, so that B&Q is "B Q".
                let bare = WordedText(entry.text.replacing("&", with: " "))
                spellings.add(
                    bare,
                    Spelling(merchant: merchant, isDoubtful: true, wordCount: bare.words.count))
            }
            if isNear, length > Self.shortestCut {
                longSpellings[key.prefix(Self.shortestCut), default: []]
                    .append(LongSpelling(key: key, merchant: merchant))
            }
        }
    }

    /// The merchant that a word spells but for up to four more letters, as `ZALANDOSE` does.
    func merchant(runningOnInto word: String) -> Merchant? {
        let starts = (1...4).map { String(word.dropLast($0)) }.filter {
            $0.count > Self.shortestForeignName
        }
        return starts.lazy.compactMap { spellings[$0] }.first { !$0.isDoubtful }?.merchant
    }

    /// The chain that a merchant is a kind of branch of, as Carrefour City is, or else itself.
    func chain(of merchant: Merchant) -> Merchant {
        guard let space = merchant.name.firstIndex(of: " ") else { return merchant }
        let first = String(merchant.name[..<space])
        guard let chain = spellings[WordedText(first).key]?.merchant, chain.name == first,
            chain.category.name == merchant.category.name
        else { return merchant }
        return Merchant(name: chain.name, category: merchant.category)
    }

    /// The only merchant that has a spelling of which `key` is the first two thirds or more.
    func merchant(cutOffAt key: String) -> Merchant? {
        let longer = (longSpellings[key.prefix(Self.shortestCut)] ?? []).filter {
            $0.key.hasPrefix(key)
        }
        guard let first = longer.first, longer.allSatisfy({ $0.merchant == first.merchant }),
            longer.contains(where: { key.utf8.count * 3 >= $0.key.utf8.count * 2 })
        else { return nil }
        return first.merchant
    }
}
