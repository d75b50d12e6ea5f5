import Support

/// Markup that is safe to write as it is. Text becomes markup only by being escaped.
package struct HTML: Sendable {
    package var bytes: [UInt8] = []

    package init() {}

    /// For markup that the program or a template made, never for a user's data.
    package init(trusted markup: some Sequence<UInt8>) {
        bytes = Array(markup)
    }

    /// The same, without a copy.
    package init(trusted markup: [UInt8]) {
        bytes = markup
    }

    package mutating func append(_ markup: HTML) { bytes += markup.bytes }

    /// Adds text, escaped for an element or a quoted attribute.
    package mutating func append(text: String) {
        var escaped = ByteWriter()
        escaped.append(escaping: text)
        bytes += escaped.bytes()
    }
}

extension ByteWriter {
    /// Control characters, which HTML does not allow, become U+FFFD.
    mutating func append(escaping text: String) {
        let highestEscaped = UInt8(ascii: ">")
        var text = text
        text.withUTF8 { source in
            // Runs that need no escape are copied whole.
            var runStart = 0
            for index in source.indices where source[index] <= highestEscaped {
                guard let replacement = Self.replacement(for: source[index]) else { continue }
                append(UnsafeBufferPointer(rebasing: source[runStart..<index]))
                append(replacement)
                runStart = index + 1
            }
            append(UnsafeBufferPointer(rebasing: source[runStart...]))
        }
    }

    private static func replacement(for byte: UInt8) -> String? {
        switch byte {
        case UInt8(ascii: "&"): "&amp;"
        case UInt8(ascii: "<"): "&lt;"
        case UInt8(ascii: ">"): "&gt;"
        case UInt8(ascii: "\""): "&quot;"
        case UInt8(ascii: "'"): "&#39;"
        case UInt8(ascii: "\t"), UInt8(ascii: "\n"), UInt8(ascii: "\r"): nil
        case ..<UInt8(ascii: " "): "\u{FFFD}"
        default: nil
        }
    }
}
