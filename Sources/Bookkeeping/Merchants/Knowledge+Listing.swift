extension Knowledge {
    struct Listing: Sendable {
        let merchant: MerchantList.Merchant
        /// Whether the name has no word beyond the spelling.
        let isWhole: Bool
        /// Whether it has none that could make it another business.
        let isSure: Bool
    }

    /// The built-in merchant that a name starts with. A spelling may run on into the rest of
    /// `words`, as `UBER *EATS` does.
    ///
    /// Further words are taken for a branch, unless the spelling is doubtful or they tell of
    /// another trade: `TESCO HIGHFIELD` is Tesco, but `SHELL BEACH CAFE` is not Shell.
    func listing(of name: ArraySlice<Word>, in words: [Word]) -> Listing? {
        guard let first = name.first else { return nil }
        let start = name.startIndex + (first.key == "the" && name.count > 1 ? 1 : 0)
        func listing(from start: Int) -> Listing? {
            let match = merchants.spellings.longest(startOf: words[start...]) { match in
                fits(match.value, at: match.words, in: name)
            }
            return match.map { match in
                let rest = name.dropFirst(match.words.upperBound - name.startIndex)
                let merchant = merchants.chain(of: match.value.merchant)
                return Listing(
                    merchant: merchant, isWhole: rest.isEmpty && merchant == match.value.merchant,
                    isSure: !rest.contains(where: names.isDistinctive))
            }
        }
        return listing(from: name.startIndex)
            ?? (start > name.startIndex ? listing(from: start) : nil)
    }

    private func fits(
        _ spelling: MerchantList.Spelling, at spelled: Range<Int>, in name: ArraySlice<Word>
    ) -> Bool {
        // "Le Bar à" has the letters of Lebara by chance.
        guard spelled.count <= spelling.wordCount + 1 else { return false }
        let rest = name.dropFirst(spelled.upperBound - name.startIndex)
        // A supermarket's bank sells no groceries.
        if let said = movements.start(of: rest), [.bank, .cardBill].contains(said.meaning) {
            return false
        }
        guard rest.contains(where: names.isDistinctive) else { return true }
        let category = spelling.merchant.category
        let told = tellingWords.telling(in: name)
        let tellsOtherwise = told.map { $0.category.name != category.name } ?? false
        guard spelling.isDoubtful else {
            let isInRest = tellingWords.telling(in: rest)?.isDoubtful == false
            return !(tellsOtherwise && isInRest)
        }
        // Filling stations add their own name to the brand's.
        let isSentence = name.first?.isSmall == false && rest.first?.isSmall == true
        return category.trade == "Fuel" && !tellsOtherwise && !isSentence
    }
}
