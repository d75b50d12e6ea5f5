import Readers

/// The words of a row that may name its merchant.
struct Wording {
    /// What banks and payment processors put beside any merchant's name.
    private static let stockWords = Set(
        """
        the and pos card debit credit purchase payment pmt pending auth authorization authorized hold temp checkcard
        contactless visa mastercard maestro recurring online www com ach direct transaction paypal sumup izettle zettle tst
        kartenzahlung lastschrift sepa paiement carte achat compra pago tarjeta pagamento betaling bea
        zelle venmo transfer from check cheque faster
        """.split(whereSeparator: \.isWhitespace))
    private static let shortestWord = 3
    /// Banks cut names off, but a shorter start than this could be any word's.
    private static let shortestStart = 4
    private static let mostWords = 12

    private let words: [Substring]
    private let joined: String

    init(of row: BankRow) {
        let named = Self.words(in: row.name)
        words = named.isEmpty ? Self.words(in: row.notes) : named
        joined = words.joined()
    }

    private static func words(in text: String?) -> [Substring] {
        let all = CellWords.plain(text ?? "").split { !$0.isLetter }
        return Array(
            all.filter { $0.utf8.count >= shortestWord && !stockWords.contains($0) }.prefix(
                mostWords))
    }

    var isBlank: Bool { words.isEmpty }
    /// The same for most wordings of one merchant.
    var start: Substring { words.first?.prefix(Self.shortestStart) ?? "" }

    /// Whether one has the other's first word, which is enough beside an equal amount.
    func resembles(_ other: Wording) -> Bool {
        has(other.words.prefix(1)) || other.has(words.prefix(1))
    }

    /// Whether one has the other's first two words, or its only one.
    func namesSameMerchant(as other: Wording) -> Bool {
        has(other.words.prefix(2)) || other.has(words.prefix(2))
    }

    private func has(_ others: ArraySlice<Substring>) -> Bool {
        return !others.isEmpty
            && others.allSatisfy { other in
                words.contains(other) || other.count >= Self.shortestStart && joined.contains(other)
            }
    }
}
