import Support

extension String {
    private static let namedEntities = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ",
    ]
    private static let longestEntityName = 10

    /// The text with `&amp;` and its like spelled out, as banks leave them in OFX and CSV files. An
    /// ampersand that starts no entity is text.
    var withoutEntities: String {
        guard utf8.contains(UInt8(ascii: "&")) else { return self }
        let pieces = split(separator: "&", omittingEmptySubsequences: false)
        var result = String(pieces[0])
        for piece in pieces.dropFirst() {
            let name = piece.prefix(Self.longestEntityName).prefix { $0 != ";" }
            let rest = piece.dropFirst(name.count)
            if rest.first == ";", let meaning = Self.meaning(ofEntity: name) {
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
        guard let code, code != 0 else { return nil }
        return Unicode.Scalar(code).map(String.init)
    }
}
