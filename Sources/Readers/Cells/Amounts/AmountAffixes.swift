import Ledger
import Support

/// What stands before and after the digits of an amount: its sign, its currency, `DR` or `CR`.
struct AmountAffixes: Sendable {
    private static let minuses = "-−–"
    /// These part the words, as spaces do.
    private static let punctuation = "+-−–()'"

    private(set) var isNegative = false
    private(set) var currency: Currency?
    private(set) var direction: MoneyDirection?
    /// Whether the currency's sign is one whose users group thousands with commas.
    private(set) var goesWithDecimalPoint = false

    /// Nil if there is a word that is no currency and no mark, or more than one minus.
    init?(before: ArraySlice<UInt8>, after: ArraySlice<UInt8>) {
        // Most amounts have at most a minus, and those are spared the work on strings.
        if after.isEmpty, before.isEmpty || before.elementsEqual("-".utf8) {
            isNegative = !before.isEmpty
            return
        }
        let prefix = String(decoding: before, as: UTF8.self)
        let suffix = Self.withoutDashForNoCents(String(decoding: after, as: UTF8.self))
        let both = String(
            (prefix + " " + suffix).unicodeScalars.filter { !$0.properties.isBidiControl })

        let minusCount = both.count { Self.minuses.contains($0) }
        guard minusCount <= 1 else { return nil }
        isNegative = minusCount == 1 || (prefix.contains("(") && suffix.contains(")"))

        for word in both.split(whereSeparator: { $0.isWhitespace || Self.punctuation.contains($0) })
        {
            // Dots shorten a word, as in "Rs.", or stand inside a sign, as in the dinars'.
            let letters = word.filter { $0 != "." }.uppercased()
            guard letters.isEmpty || read(letters) else { return nil }
        }
    }

    /// In "12,-" and "12.–" the dash stands for no cents, and is no minus.
    private static func withoutDashForNoCents(_ suffix: String) -> String {
        let start = Array(suffix.prefix(2))
        guard start.count == 2, ".,".contains(start[0]), "-–".contains(start[1]) else {
            return suffix
        }
        return String(suffix.dropFirst(2))
    }

    /// False if the word has no place beside an amount.
    private mutating func read(_ word: String) -> Bool {
        if CurrencySigns.goesWithDecimalPoint(word) { goesWithDecimalPoint = true }
        if let marked = DirectionWords.direction(ofMark: word) {
            direction = marked
            return true
        }
        if let named = CurrencySigns.currency(for: word) {
            currency = named
            return true
        }
        return CurrencySigns.isShared(word)
    }
}
