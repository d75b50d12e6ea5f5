import Ledger

/// What the built-in lists say of each row's merchant, worked out once for each merchant.
struct Trades {
    struct Finding {
        let category: BuiltInCategory
        let reason: Reason
    }

    private static let shortestBrandWithin = 6

    private let merchants: CodedColumn
    private let namings: Merchants
    private let knowledge: Knowledge
    private let acceptsDoubt: Bool
    private var listedByMerchant: [Code: MerchantList.Merchant?] = [:]
    private var toldByMerchant: [Code: Finding?] = [:]

    init(of draft: Draft, knowledge: Knowledge, acceptsDoubt: Bool = false) {
        merchants = draft[draft.merchantField]
        namings = draft.merchants
        self.knowledge = knowledge
        self.acceptsDoubt = acceptsDoubt
    }

    mutating func any(_ row: Row) -> Finding? { listed(row) ?? told(row) }

    /// A row that the owner renamed is still listed by the bank's text, unless its new name is.
    mutating func listed(_ row: Row) -> Finding? {
        let code = merchants.codes[row]
        let naming = namings[row]
        let merchant: MerchantList.Merchant?
        if let known = listedByMerchant[code] {
            merchant = known
        } else {
            let text = merchants[row] ?? ""
            let words = WordedText(text).words
            let isAsNamed = naming.merchant == text && naming.listed != nil
            merchant =
                isAsNamed ? naming.listed : knowledge.listing(of: words[...], in: words)?.merchant
            listedByMerchant[code] = merchant
        }
        return (merchant ?? naming.listed).map {
            Finding(category: $0.category, reason: .listed($0.name))
        }
    }

    /// A telling word in the merchant's name, or else a listed merchant within it.
    mutating func told(_ row: Row) -> Finding? {
        let code = merchants.codes[row]
        if let known = toldByMerchant[code] { return known }
        let words = WordedText(merchants[row] ?? "").words[...]
        let telling = knowledge.tellingWords.telling(in: words)
        var finding = telling.map {
            Finding(category: $0.category, reason: .word($0.word, in: .merchant))
        }
        if telling?.isDoubtful != false {
            finding = brand(within: words) ?? (acceptsDoubt ? finding : nil)
        }
        toldByMerchant[code] = finding
        return finding
    }

    private func brand(within words: ArraySlice<Word>) -> Finding? {
        let match = knowledge.merchants.spellings.all(in: words).first { match in
            acceptsDoubt
                || !match.value.isDoubtful && match.words.lowerBound > 0
                    && words[match.words].key.utf8.count >= Self.shortestBrandWithin
        }
        return match.map {
            Finding(category: $0.value.merchant.category, reason: .listed($0.value.merchant.name))
        }
    }
}
