import Ledger
import Support

/// A text cut into words. It works on bytes, since a ledger may have a million texts.
struct WordedText: Sendable {
    private static let mostWords = 48
    private static let umlauts = ["ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "ø": "o", "ł": "l"]
    /// So many letters before a number are a word of their own, as in `NETFLIX8841`.
    static let shortestStem = 4

    private let bytes: [UInt8]
    private(set) var words: [Word] = []

    init(_ text: String) { self.init(Array(text.utf8)) }

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        words.reserveCapacity(min(4, bytes.count))
        var position = 0
        var gapStart = 0
        while position < bytes.count, words.count < Self.mostWords {
            let end = endOfWord(from: position)
            guard end > position else {
                position += max(1, lengthOfMark(at: position))
                continue
            }
            words.append(word(position..<end, after: gap(gapStart..<position)))
            position = end
            gapStart = end
        }
    }

    var key: String { words[...].key }

    /// The keys under which a list keeps this phrase. Banks drop "the", "and" and umlauts at will.
    var lookupKeys: [String] {
        var keys = [key]
        if words.count > 1, words[0].key == "the" { keys.append(words.dropFirst().key) }
        if keys[0].utf8.count > 10, words.contains(where: { $0.key == "and" }) {
            keys.append(words.filter { $0.key != "and" }[...].key)
        }
        if !bytes.allSatisfy(Unicode.ASCII.isASCII) {
            let plain = Folding.accents.apply(to: text)
            if plain != text { keys.append(WordedText(plain).key) }
        }
        return keys
    }

    var text: String { String(decoding: bytes, as: UTF8.self) }

    /// Some of the words, as they were written.
    func text(of range: Range<Int>) -> String {
        guard let first = words[range].first, let last = words[range].last else { return "" }
        return String(
            decoding: bytes[first.bytes.lowerBound..<last.bytes.upperBound], as: UTF8.self)
    }

    // MARK: Cutting

    /// `start` itself if no word starts there.
    private func endOfWord(from start: Int) -> Int {
        if bytes[start].is("&") || bytes[start] == TextShape.reference { return start + 1 }
        var end = start
        var hasDigit = false
        while end < bytes.count {
            let byte = bytes[end]
            if byte.isDigit {
                if !hasDigit, end - start >= Self.shortestStem { break }
                hasDigit = true
            } else if !byte.isLetter {
                let apostrophe = end > start ? lengthOfApostrophe(at: end) : 0
                if apostrophe > 0 {
                    end += apostrophe
                    continue
                }
                if byte < 0x80 || lengthOfMark(at: end) > 0 { break }
            }
            end += 1
        }
        return end
    }

    /// In bytes, for the punctuation of Latin-1 and of Unicode's general block. Zero for all else.
    private func lengthOfMark(at index: Int) -> Int {
        guard index + 1 < bytes.count else { return 0 }
        if bytes[index] == 0xC2 { return 2 }
        return bytes[index] == 0xE2 && bytes[index + 1] <= 0x84 ? 3 : 0
    }

    private func lengthOfApostrophe(at index: Int) -> Int {
        if bytes[index].is("'") || bytes[index].is("`") { return 1 }
        guard bytes[index] >= 0x80 else { return 0 }
        return ["’", "´"].first { bytes[index...].starts(with: $0.utf8) }?.utf8.count ?? 0
    }

    private func word(_ range: Range<Int>, after gap: Word.Gap) -> Word {
        let written = bytes[range]
        if written.first == TextShape.reference {
            return Word(key: "#", bytes: range, sort: .reference, gap: gap, isSmall: false)
        }
        let key = written.first?.is("&") == true ? "and" : Self.key(of: written)
        let digits = written.count(where: \.isDigit)
        let isNumber = digits == written.count || digits > 2
        let isSmall = written.first.map { $0.isLetter && $0 & .lowerCaseBit != 0 } ?? false
        return Word(
            key: key, bytes: range, sort: isNumber ? .number : .letters, gap: gap, isSmall: isSmall)
    }

    private static func key(of word: ArraySlice<UInt8>) -> String {
        guard word.allSatisfy(Unicode.ASCII.isASCII) else {
            let lowered = String(decoding: word, as: UTF8.self).lowercased()
            let spelled = lowered.map { umlauts[String($0)] ?? String($0) }.joined()
            return Folding.accents.apply(to: spelled).filter { !"'`’´".contains($0) }
        }
        return String(unsafeUninitializedCapacity: word.count) { key in
            var count = 0
            for byte in word where byte.isLetter || byte.isDigit {
                key[count] = byte | .lowerCaseBit
                count += 1
            }
            return count
        }
    }

    private func gap(_ range: Range<Int>) -> Word.Gap {
        var gap = range.count > 3 && bytes[range].allSatisfy(\.isSpace) ? Word.Gap.field : .nothing
        for index in range {
            let mark: Word.Gap =
                switch Unicode.Scalar(bytes[index]) {
                case "*": .star
                case "|", "\\", "@": .field
                case "/": gap == .slash ? .field : .slash
                case ",", ";": .comma
                case "(", ":": .aside
                case "-": range.count > 1 ? .aside : .hyphen
                case ".", "_": .dot
                default: .space
                }
            gap = max(gap, mark)
        }
        return gap
    }
}
