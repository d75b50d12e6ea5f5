extension String {
    /// This text with control and direction characters spelled out, so that a terminal only shows
    /// it.
    package var printable: String {
        var result = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "\n": result += "\\n"
            case "\t": result += "\\t"
            case _ where scalar.isObeyedByTerminals:
                result += "\\u{\(String(scalar.value, radix: 16))}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// This text cut to at most `length` characters, of which the last is then an ellipsis.
    package func shortened(to length: Int) -> String {
        dropFirst(length).isEmpty ? self : prefix(length - 1) + "…"
    }

    /// This text cut to fill at most `width` cells, of which the last is then an ellipsis.
    package func shortened(toWidth width: Int) -> String {
        // No text fills more cells than it has bytes, and those are quicker to count.
        guard utf8.count > width, displayWidth > width else { return self }
        var kept = ""
        var cellsLeft = width - 1
        for character in self {
            cellsLeft -= character.cells
            if cellsLeft < 0 { break }
            kept.append(character)
        }
        return kept + "…"
    }

    /// The number of terminal cells that this text fills.
    package var displayWidth: Int {
        var width = 0
        for character in self { width += character.cells }
        return width
    }
}

extension Character {
    /// Whether this is an East Asian character or an emoji, which are as wide as they are tall.
    package var isWide: Bool {
        guard !isASCII, let scalar = unicodeScalars.first else { return false }
        // libc measures one scalar, so to it the first half of a flag is narrow.
        return UTF8Locale.isDoubleWidth(scalar) || scalar.properties.isEmojiPresentation
    }

    fileprivate var cells: Int { isWide ? 2 : 1 }
}

extension Unicode.Scalar {
    /// Whether this is a control character, or a mark that changes the direction of later text.
    var isObeyedByTerminals: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F: true
        case 0x202A...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}
