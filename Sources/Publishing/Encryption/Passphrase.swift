import Foundation
import Support

/// A passphrase that is not plainly weak. Anyone who has the site can guess at it offline, without limit.
package struct Passphrase: Sendable {
    private static let shortest = 12
    private static let commonPieces = [
        "password", "passphrase", "passw0rd", "letmein", "iloveyou", "welcome", "changeme",
        "expense", "secret",
        "admin", "correct horse battery staple", "correcthorsebatterystaple",
    ]
    private static let runs = [
        "abcdefghijklmnopqrstuvwxyz", "01234567890", "qwertyuiop", "qwertzuiop", "azertyuiop",
        "asdfghjkl", "zxcvbnm",
    ]

    /// In composed form, so that it is the same however a keyboard produces an accent.
    let text: String

    package init(_ written: String) throws {
        text = written.precomposedStringWithCanonicalMapping
        guard !text.unicodeScalars.contains(where: { $0.properties.generalCategory == .control })
        else {
            throw Diagnostic(
                "this passphrase holds a line break or another control character, which no reader could type",
                hint: "if it comes from a file or a stored secret, look at its end")
        }
        let isOnlyDigits = text.allSatisfy { $0.isNumber || $0.isPunctuation || $0.isWhitespace }
        guard
            Self.unpredictableLength(of: text) >= (isOnlyDigits ? 2 * Self.shortest : Self.shortest)
        else {
            throw Diagnostic(
                "this passphrase is too weak: anyone who can fetch the site can guess at it for as long as they like",
                hint:
                    "use five or more unrelated words, or at least \(Self.shortest) characters with no repeats, runs or common words"
            )
        }
    }

    /// The length, where a common word, a run on the keyboard or a repeat of earlier text counts for little.
    private static func unpredictableLength(of text: String) -> Int {
        let characters = Array(
            commonPieces.reduce(String(text.lowercased().prefix(200))) {
                $0.replacing($1, with: "?")
            })
        let known = (runs + runs.map { String($0.reversed()) }).joined(separator: "\n")
        return characters.indices.count { end in
            guard end >= 2 else { return true }
            let piece = String(characters[(end - 2)...end])
            return !known.contains(piece) && !String(characters[..<end]).contains(piece)
        }
    }
}
