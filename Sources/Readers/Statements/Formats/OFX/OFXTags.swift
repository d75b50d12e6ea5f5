import Support

/// Each tag of an OFX file, with the text after it. The sequence ends where the file is cut off.
struct OFXTags: Sequence, IteratorProtocol {
    struct Tag {
        /// In capitals, and with its slash if it is an end tag.
        let name: String
        /// Nil if only white space follows the tag.
        let value: String?
        let line: Int

        var isEnd: Bool { name.hasPrefix("/") }
    }

    private let bytes: [UInt8]
    private var position = 0
    private var line = 1

    init(bytes: [UInt8]) {
        self.bytes = bytes
    }

    mutating func next() -> Tag? {
        advance(to: "<")
        while skip("<!--") {
            advance(to: "-->")
            advance(to: "<")
        }
        guard skip("<") else { return nil }
        let name = text(upTo: ">").trimmed.uppercased()
        guard skip(">") else { return nil }
        let tagLine = line
        var value = textUpToTag().withoutEntities
        if skip("<![CDATA[") { value += text(upTo: "]]>") }
        value = value.trimmed
        return Tag(name: name, value: value.isEmpty ? nil : value, line: tagLine)
    }

    /// Moves to the next `mark`, or else to the end.
    private mutating func advance(to mark: String) {
        let mark = Array(mark.utf8)
        while position < bytes.count {
            let byte = bytes[position]
            if byte == mark[0], bytes[position...].starts(with: mark) { return }
            if byte == .lineFeed { line += 1 }
            position += 1
        }
    }

    private mutating func text(upTo mark: String) -> String {
        let start = position
        advance(to: mark)
        return String(decoding: bytes[start..<position], as: UTF8.self)
    }

    /// Banks do not escape the `<` in a name such as "I <3 COFFEE".
    private mutating func textUpToTag() -> String {
        var value = text(upTo: "<")
        while position < bytes.count, !isAtTag {
            position += 1
            value += "<" + text(upTo: "<")
        }
        return value
    }

    /// Whether a name and its `>` come next, or a comment, or CDATA.
    private var isAtTag: Bool {
        let rest = bytes[(position + 1)...].drop { $0.is("/") }
        guard let first = rest.first, !first.is("!"), !first.is("?") else { return true }
        let afterName = rest.drop { $0.isLetter || $0.isDigit || "._-:".utf8.contains($0) }
        let next = afterName.first { !$0.isSpace }
        return first.isLetter && (next == nil || next?.is(">") == true || next?.is("/") == true)
    }

    /// Steps over `mark` if it comes next.
    private mutating func skip(_ mark: String) -> Bool {
        guard bytes[position...].starts(with: mark.utf8) else { return false }
        position += mark.utf8.count
        return true
    }
}
