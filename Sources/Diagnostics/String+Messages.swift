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

    /// A user's value as a message quotes it.
    package var quoted: String { "'\(shortened(to: 120).printable)'" }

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

    /// This text as a JSON string, which YAML reads too. It holds no control characters.
    package var jsonQuoted: String {
        var result = "\""
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0x22, 0x5C: result += "\\\(scalar)"
            case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
                result += "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result + "\""
    }

    /// The number of terminal cells that this text fills.
    package var displayWidth: Int { reduce(0) { $0 + ($1.isWide ? 2 : 1) } }

    /// This text without white space at either end.
    package var trimmed: String {
        guard let start = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[start...last])
    }
}

extension Character {
    /// Whether this is an East Asian character or an emoji, which are as wide as they are tall.
    package var isWide: Bool {
        guard !isASCII, let scalar = unicodeScalars.first else { return false }
        switch scalar.value {
        case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x20000...0x3FFFD:
            return true
        default: return scalar.properties.isEmojiPresentation
        }
    }
}

extension Int {
    /// "1 row", "1,200 rows".
    package func counted(_ noun: String, plural: String? = nil) -> String {
        "\(withSeparators) \(self == 1 ? noun : plural ?? noun + "s")"
    }

    package var withSeparators: String {
        self < 1000 ? "\(self)" : "\((self / 1000).withSeparators),\((self % 1000).padded(to: 3))"
    }

    package func padded(to width: Int) -> String {
        let digits = String(self)
        guard digits.utf8.count < width else { return digits }
        return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
    }
}
