import Support

/// What stays the same in a payee's name from one payment to the next: its words, without those
/// that hold digits or name a month. It works on bytes, since a ledger may have a million names.
struct PayeeKey {
    private static let months = [
        "january", "february", "march", "april", "may", "june", "july", "august", "september",
        "october", "november", "december",
        "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec",
    ]
    private static let monthWords = Set(months.map { Array($0.utf8) })
    /// Longer words need not be copied to be looked up.
    private static let longestMonth = "september".utf8.count
    /// So many letters before a number are a name, as in "netflix8841". Fewer are a reference's.
    private static var shortestName: Int { 4 }

    /// Each word that is kept, with a space after it. The whole name if none is.
    let bytes: [UInt8]

    /// `name` is in lower case.
    init(_ name: some Collection<UInt8>) {
        var kept: [UInt8] = []
        for word in name.split(whereSeparator: Self.separatesWords) {
            let letters = word.prefix { !$0.isDigit }
            let rest = word[letters.endIndex...]
            let isNumberedName = letters.count >= Self.shortestName && rest.allSatisfy(\.isDigit)
            guard rest.isEmpty || isNumberedName else { continue }
            // A month that comes first is the payee's own name.
            guard kept.isEmpty || !Self.isMonth(letters) else { continue }
            kept += letters
            kept.append(UInt8(ascii: " "))
        }
        bytes = kept.isEmpty ? Array(name) : kept
    }

    /// Bytes outside ASCII count as letters.
    private static func separatesWords(_ byte: UInt8) -> Bool {
        Unicode.ASCII.isASCII(byte) && !byte.isLetter && !byte.isDigit
    }

    private static func isMonth(_ word: some Collection<UInt8>) -> Bool {
        word.count <= longestMonth && monthWords.contains(Array(word))
    }
}
