import Support

/// The letter case of names, which banks mostly throw away.
enum Casing {
    private static let smallWords: Set<String> = [
        "of", "and", "the", "at", "in", "on", "for", "de", "du", "des", "di", "del", "la", "le",
        "van", "von", "der", "am", "im", "und", "et", "y",
    ]

    /// Words without a vowel are initials, but for these.
    private static let shortenedWords: Set<String> = [
        "st", "dr", "mr", "mrs", "ms", "rd", "ctr", "mkt", "stn",
    ]
    private static let initials: Set<String> = [
        "atm", "uk", "us", "usa", "eu", "diy", "pta", "ii", "iii",
    ]

    /// Whether the text is all in capitals or all in small letters. A script without case is not.
    static func isUniform(_ text: String) -> Bool {
        var text = text
        var (hasCapital, hasSmall, isASCII) = (false, false, true)
        text.withUTF8 { bytes in
            for byte in bytes {
                if byte >= 0x80 { isASCII = false }
                guard byte.isLetter else { continue }
                if byte & .lowerCaseBit == 0 { hasCapital = true } else { hasSmall = true }
            }
        }
        guard !isASCII else { return hasCapital != hasSmall }
        for scalar in text.unicodeScalars where !scalar.isASCII && scalar != "ß" {
            hasCapital = hasCapital || scalar.properties.isUppercase
            hasSmall = hasSmall || scalar.properties.isLowercase
        }
        return hasCapital != hasSmall
    }

    /// A name of uniform case as a person would write it. Any other stays as it is.
    static func restored(_ name: String) -> String {
        guard isUniform(name) else { return name }
        let words = name.split(separator: " ")
        guard words.count > 1 || name.count > 3 else { return name.uppercased() }
        return words.indices.map { index in
            let word = words[index].lowercased()
            return index > 0 && smallWords.contains(word) ? word : capitalized(word)
        }.joined(separator: " ")
    }

    private static func capitalized(_ word: String) -> String {
        let isInitials = word.allSatisfy { $0.isASCII && !"aeiouy".contains($0) }
        if isInitials && !shortenedWords.contains(word) || initials.contains(word) {
            return word.uppercased()
        }
        var result = ""
        for letter in word {
            let startsPart = result.last.map { !$0.isLetter && !"'’".contains($0) } ?? true
            result +=
                startsPart || ["Mc", "O'"].contains(result) ? letter.uppercased() : String(letter)
        }
        return result
    }
}
