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

    private static let namedEntities = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ",
    ]
    private static let longestEntityName = 10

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
        var value = Self.unescaped(text(upTo: "<"))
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

    /// Steps over `mark` if it comes next.
    private mutating func skip(_ mark: String) -> Bool {
        guard bytes[position...].starts(with: mark.utf8) else { return false }
        position += mark.utf8.count
        return true
    }

    /// An ampersand that starts no entity is text, as banks write it.
    private static func unescaped(_ text: String) -> String {
        guard text.contains("&") else { return text }
        let pieces = text.split(separator: "&", omittingEmptySubsequences: false)
        var result = String(pieces[0])
        for piece in pieces.dropFirst() {
            let name = piece.prefix(longestEntityName).prefix { $0 != ";" }
            let rest = piece.dropFirst(name.count)
            if rest.first == ";", let meaning = meaning(ofEntity: name) {
                result += meaning + rest.dropFirst()
            } else {
                result += "&" + piece
            }
        }
        return result
    }

    private static func meaning(ofEntity name: Substring) -> String? {
        guard name.hasPrefix("#") else { return namedEntities[name.lowercased()] }
        let isHexadecimal = name.hasPrefix("#x")
        let code = isHexadecimal ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return code.flatMap(Unicode.Scalar.init).map(String.init)
    }
}
