import Foundation

extension Encodable {
    /// JSON with its keys in order and no `<`, so that no text in it can close a script element.
    package func scriptSafeJSON() throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let json = Array(try encoder.encode(self))

        // JSON has a `<` only inside a string, where the escape means the same.
        let pieces = json.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
        var safe: [UInt8] = []
        for (index, piece) in pieces.enumerated() {
            if index > 0 { safe += #"\u003c"#.utf8 }
            safe += piece
        }
        return safe
    }
}
