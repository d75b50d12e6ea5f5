import Ledger

/// What to call a payee whose name changes from payment to payment.
enum PayeeName {
    /// What may join a reference to a name, besides its own digits.
    private static let referenceMarks = "*#/"
    /// Fewer letters before a reference are a part of it.
    private static let shortestStem = 4

    /// The newest name of `rows`, cut to what it shares with the one before if references make
    /// them differ.
    static func of(_ rows: [Row], in names: CodedColumn) -> String {
        let lastTwo = rows.suffix(2).map { row in (names[row] ?? "").split(separator: " ") }
        guard let earlier = lastTwo.first, let newest = lastTwo.last else { return "" }
        let earlierWords = earlier.map { $0.lowercased() }
        let shared = newest.compactMap { part(of: $0, sharedWith: earlierWords) }
        return (shared.isEmpty ? newest : shared).joined(separator: " ")
    }

    private static func part(of word: Substring, sharedWith earlierWords: [String]) -> Substring? {
        if earlierWords.contains(word.lowercased()) { return word }
        // A reference may be joined to the name, as in "AUDIBLE*7K2M".
        let stem = word.prefix { !$0.isNumber && !referenceMarks.contains($0) }
        guard stem != word, stem.count >= shortestStem else { return nil }
        let isShared = earlierWords.contains { $0.hasPrefix(stem.lowercased()) }
        return isShared ? stem : nil
    }
}
