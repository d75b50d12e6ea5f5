/// One word of a row's text.
struct Word: Sendable {
    enum Sort: Sendable {
        /// Short names such as `O2` are among these.
        case letters
        /// Digits, perhaps with a few letters: `3012`, `F1234`.
        case number
        /// Where `TextShape` took something out.
        case reference
    }

    /// What stands between a word and the one before. Of several marks, the latest here counts.
    enum Gap: Comparable, Sendable {
        case nothing, hyphen, dot, space
        /// A dash between spaces, a bracket or a colon.
        case aside
        case comma, slash
        /// Marks that only banks put in a name, such as `//`, `|` or a run of spaces.
        case field
        case star
    }

    /// Its letters and digits in lower case, without accents. `&` is "and".
    let key: String
    /// Where it stands in the text's UTF-8.
    let bytes: Range<Int>
    let sort: Sort
    let gap: Gap
    /// Whether it starts with a small letter of ASCII.
    let isSmall: Bool
}

extension ArraySlice<Word> {
    /// The same for all ways to space and punctuate these words.
    var key: String {
        var key = ""
        for word in self { key += word.key }
        return key
    }
}
