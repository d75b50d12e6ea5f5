import Ledger
import Support

/// What stays the same in a payee's name from one payment to the next: its words, without those
/// that hold digits or name a month. It works on bytes, since a ledger may have a million names.
struct PayeeKey {
    private static let months = [
        "january", "february", "march", "april", "may", "june", "july", "august", "september",
        "october", "november", "december",
        "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec",
    ]
    private static let monthWords = CodedColumn(months).strings
    /// So many letters before a number are a name, as in "netflix8841". Fewer are a reference's.
    private static var shortestName: Int { 4 }

    /// Each word that is kept, with a space after it. The whole name if none is.
    let bytes: [UInt8]

    /// `name` is in lower case.
    init(_ name: UnsafeBufferPointer<UInt8>) {
        var kept: [UInt8] = []
        kept.reserveCapacity(name.count + 1)
        var rest = name[...]
        while !rest.isEmpty {
            let word = rest.prefix { !Self.separatesWords($0) }
            rest = rest.dropFirst(word.count + 1)
            let letters = UnsafeBufferPointer(rebasing: word.prefix { !$0.isDigit })
            let number = word.dropFirst(letters.count)
            let isNumberedName = letters.count >= Self.shortestName && number.allSatisfy(\.isDigit)
            guard !word.isEmpty, number.isEmpty || isNumberedName else { continue }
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

    private static func isMonth(_ word: UnsafeBufferPointer<UInt8>) -> Bool {
        let months = monthWords
        return months.textCodes.contains { code in
            months.withBytes(code) { $0.count == word.count && $0.elementsEqual(word) }
        }
    }
}
