extension String {
    /// This text with control and direction characters spelled out, so that a terminal only shows it.
    package var printable: String {
        var result = ""
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0x0A: result += "\\n"
            case 0x09: result += "\\t"
            case 0..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069:
                result += "\\u{\(String(scalar.value, radix: 16))}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    package func shortened(to length: Int) -> String {
        dropFirst(length).isEmpty ? self : prefix(length - 1) + "…"
    }

    /// This text cut to fill at most `width` cells.
    package func shortened(toWidth width: Int) -> String {
        guard utf8.count > width, displayWidth > width else { return self }
        var used = 1
        return prefix { character in
            used += character.isWide ? 2 : 1
            return used <= width
        } + "…"
    }

    /// The number of terminal cells that this text fills.
    package var displayWidth: Int { reduce(0) { $0 + ($1.isWide ? 2 : 1) } }

}

extension Character {
    /// Whether this is an East Asian character or an emoji, which are as wide as they are tall.
    package var isWide: Bool {
        guard !isASCII, let scalar = unicodeScalars.first else { return false }
        switch scalar.value {
        case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60,
            0x20000...0x3FFFD:
            return true
        default: return scalar.properties.isEmojiPresentation
        }
    }
}
