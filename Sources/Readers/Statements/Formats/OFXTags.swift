import Support

/// Each tag of an OFX file in capitals, with the text after it.
struct OFXTags {
    let bytes: [UInt8]
    private var position = 0
    private var line = 1
    private(set) var tagLine = 1

    init(bytes: [UInt8]) {
        self.bytes = bytes
    }

    private mutating func take(upTo end: String) -> ArraySlice<UInt8> {
        let (start, end) = (position, Array(end.utf8))
        while position < bytes.count,
            bytes[position] != end[0] || !bytes[position...].starts(with: end)
        {
            position += 1
        }
        line += bytes[start..<position].count { $0 == .lineFeed }
        return bytes[start..<position]
    }

    private mutating func skip(_ text: String) -> Bool {
        guard bytes[position...].starts(with: text.utf8) else { return false }
        position += text.utf8.count
        return true
    }

    mutating func next() -> (name: String, value: String?)? {
        _ = take(upTo: "<")
        while skip("<!--") { _ = (take(upTo: "-->"), take(upTo: "<")) }
        guard skip("<") else { return nil }
        let name = String(decoding: take(upTo: ">"), as: UTF8.self).trimmed.uppercased()
        guard skip(">") else { return nil }
        tagLine = line
        var value = Self.unescaped(String(decoding: take(upTo: "<"), as: UTF8.self))
        if skip("<![CDATA[") { value += String(decoding: take(upTo: "]]>"), as: UTF8.self) }
        return (name, value.trimmed.isEmpty ? nil : value.trimmed)
    }

    /// An ampersand that starts no entity is text, as banks write it.
    private static func unescaped(_ text: String) -> String {
        guard text.contains("&") else { return text }
        let named = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "]
        let pieces = text.split(separator: "&", omittingEmptySubsequences: false)
        return pieces[0]
            + pieces.dropFirst().map { piece -> String in
                let name = piece.prefix(10).prefix { $0 != ";" }
                let code =
                    name.hasPrefix("#x")
                    ? UInt32(name.dropFirst(2), radix: 16)
                    : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
                guard piece.dropFirst(name.count).first == ";",
                    let meaning = named[name.lowercased()]
                        ?? code.flatMap(Unicode.Scalar.init).map(String.init)
                else { return "&" + piece }
                return meaning + piece.dropFirst(name.count + 1)
            }.joined()
    }
}
