/// How much a decoded text looks like writing in a language that uses its encoding, from 0 to 1.
enum Believability {
    private static let symbols = Set("€£¥°§©®™«»‘’‚“”„–—…•·´ºª№\u{A0}\u{AD}".unicodeScalars)
    private static let alphabets = [
        "windows-1252": [
            "äöüßé", "àâçéèêëîïôùûüœ", "áéíóúñü¿¡", "áâãàçéêíóôõú", "àèéìòù", "åäöéü", "æøåéü",
            "áéëïöüèóú",
            "áðéíóúýþæö", "äöüõšž",
        ],
        "windows-1250": [
            "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ",
        ],
        "windows-1254": ["çğıİöşü"], "windows-1257": ["ąčęėįšųūž", "āčēģīķļņšūž"],
    ]

    static func of(_ text: String, bytes: [UInt8], in encoding: String) -> Double {
        let scalars = Array(text.unicodeScalars)
        let foreign = scalars.indices.filter { !scalars[$0].isASCII }
        func share(_ weight: (Int) -> Double) -> Double {
            foreign.reduce(0) { $0 + weight($1) } / Double(max(1, foreign.count))
        }
        func neighbours(_ index: Int) -> [Unicode.Scalar] {
            [index - 1, index + 1].filter(scalars.indices.contains).map { scalars[$0] }
        }
        func touchesLatin(_ index: Int) -> Bool {
            neighbours(index).contains { $0.isASCII && $0.properties.isAlphabetic }
        }
        func isPunctuation(_ index: Int) -> Bool {
            symbols.contains(scalars[index])
                && ("’´–\u{A0}".unicodeScalars.contains(scalars[index])
                    || !neighbours(index).allSatisfy(\.properties.isAlphabetic))
        }
        func breaksCase(_ index: Int) -> Bool {
            index > 0 && scalars[index].properties.isUppercase
                && scalars[index - 1].properties.isLowercase
        }

        switch encoding {
        case "windows-1251":
            return share { index in
                let isCyrillic = (0x400...0x491).contains(scalars[index].value)
                return isPunctuation(index)
                    || (isCyrillic && !touchesLatin(index) && !breaksCase(index)) ? 0.99 : 0
            }
        case "gb18030": return commonChineseShare(of: bytes) * share { touchesLatin($0) ? 0.6 : 1 }
        case "shift-jis":
            // Other scripts decode to half-width kana too, but mixed with rare kanji and stray punctuation.
            return share { index in
                switch scalars[index].value {
                case 0x3000...0x30FF, 0xFF01...0xFF5E: 1
                case 0xFF66...0xFF9F: touchesLatin(index) ? 0.3 : 0.9
                case 0x4E00...0x9FFF:
                    touchesLatin(index) || neighbours(index).contains { $0.value >= 0xFF61 }
                        ? 0.3 : 0.95
                default: 0
                }
            }
        default:
            let scores = (alphabets[encoding] ?? []).map {
                Set(($0 + $0.uppercased()).unicodeScalars)
            }.map { letters in
                share { index in
                    if isPunctuation(index) { return 1 }
                    guard scalars[index].properties.isAlphabetic, !breaksCase(index) else {
                        return 0
                    }
                    // Accented letters stand among plain ones, and in Portuguese õ only before e.
                    let isAmongAccents =
                        neighbours(index).count == 2 && neighbours(index).allSatisfy { !$0.isASCII }
                    let isMisplaced =
                        scalars[index] == "õ" && scalars.dropFirst(index + 1).first != "e"
                    return (letters.contains(scalars[index]) && !isMisplaced ? 1 : 0.7)
                        * (isAmongAccents ? 0.5 : 1)
                }
            }
            // The rarer alphabets must fit clearly better, or a few foreign names would tip the scale.
            return (scores.max() ?? 0)
                - (["windows-1254", "windows-1257"].contains(encoding) ? 0.03 : 0)
        }
    }

    /// The share of two-byte characters that are punctuation or among the 3,755 commonest hanzi.
    private static func commonChineseShare(of bytes: [UInt8]) -> Double {
        var (common, all, index) = (0, 0, 0)
        while index + 1 < bytes.count {
            let lead = bytes[index]
            index += lead < 0x80 ? 1 : 2
            guard lead >= 0x80 else { continue }
            all += 1
            if bytes[index - 1] >= 0xA1,
                (0xB0...0xD7).contains(lead) || (0xA1...0xA3).contains(lead)
            {
                common += 1
            }
        }
        return Double(common) / Double(max(1, all))
    }
}
