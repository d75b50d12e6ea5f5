import Ledger
import Support

/// Tells who was paid, from names that banks fill with reference numbers.
enum Payees {
    private static let monthWords = Set(
        "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september october november december"
            .split(separator: " ").map { Array($0.utf8) })

    /// The rows of each payee, in ledger order. Rows without a name are left out.
    static func groups(of rows: [Row], in names: CodedColumn) -> [[Row]] {
        let folded = names.strings(folded: [.letterCase, .accents])
        var payees = StringInterner()
        var groups: [[Row]] = [[]]
        func payee(_ words: [UInt8]) -> Int {
            let code = words.isEmpty ? 0 : words.withUnsafeBufferPointer { payees.code(for: $0) }
            if groups.count < payees.table.count { groups.append([]) }
            return Int(code)
        }
        var payeeOfName = [Int?](repeating: nil, count: folded.count)
        for row in rows {
            let name = names.codes[row]
            let index = payeeOfName[name] ?? payee(folded.withBytes(name) { withoutReferences($0) })
            payeeOfName[name] = index
            groups[index].append(row)
        }

        // After a star comes a merchant ("PAYPAL *SPOTIFY") or a reference ("AUDIBLE*KXQZT"), which never comes again.
        var joined: Set<Int> = []
        for index in groups.indices.dropFirst() where groups[index].count == 1 {
            let row = groups[index][0]
            let stem = folded.withBytes(names.codes[row]) { name in
                name.firstIndex(of: UInt8(ascii: "*")).map { withoutReferences(name[..<$0]) }
            }
            guard let other = stem.map(payee), other != index else { continue }
            groups[index] = []
            groups[other].append(row)
            joined.insert(other)
        }
        for index in joined { groups[index].sort() }
        return Array(groups.dropFirst())
    }

    /// A folded name without its words that hold digits or name a month. Letters before a long number stay.
    private static func withoutReferences(_ name: some Collection<UInt8>) -> [UInt8] {
        var result: [UInt8] = []
        for word in name.split(whereSeparator: { !$0.isLetter && !$0.isDigit && $0 < 0x80 }) {
            let letters = word.prefix { !$0.isDigit }
            let isKept =
                letters.count == word.count
                || (letters.count > 3 && word.dropFirst(letters.count).allSatisfy(\.isDigit))
            guard isKept,
                result.isEmpty || letters.count > 9 || !monthWords.contains(Array(letters))
            else { continue }
            result += letters
            result.append(0x20)
        }
        return result.isEmpty ? Array(name) : result
    }

    /// The newest name, cut to what it shares with the one before if references make them differ.
    static func name(of rows: [Row], in names: CodedColumn) -> String {
        let words = rows.suffix(2).map { (names[$0] ?? "").split(separator: " ") }
        let before = words[0].map { $0.lowercased() }
        let newest = words[words.count - 1]
        let shared = newest.compactMap { word -> Substring? in
            if before.contains(word.lowercased()) { return word }
            // A reference may be joined to the name, as in "AUDIBLE*7K2M".
            let stem = word.prefix { !$0.isNumber && !"*#/".contains($0) }
            let isShared =
                stem.count > 3 && stem != word
                && before.contains { $0.hasPrefix(stem.lowercased()) }
            return isShared ? stem : nil
        }
        return (shared.isEmpty ? newest : shared).joined(separator: " ")
    }
}
