import Foundation
import Support

/// A passphrase that is not plainly weak. Anyone who has the site can guess at it offline, without
/// limit.
///
/// Strength is judged by length, less what a guesser would try first. A common word counts as one
/// character. A character counts for nothing if it ends three that are a run on the keyboard or in
/// the alphabet, or that came earlier in the text. Digits are few, so it takes twice as many.
package struct Passphrase: Sendable {
    private static let shortest = 12
    /// The search for repeats takes the square of the length, so only the start is judged.
    private static let longestJudged = 200
    private static let pieceLength = 3

    private static let commonWords = [
        "password", "passphrase", "passw0rd", "letmein", "iloveyou", "welcome", "changeme",
        "expense", "secret", "admin", "correct horse battery staple", "correcthorsebatterystaple",
    ]
    private static let runs = [
        "abcdefghijklmnopqrstuvwxyz", "01234567890", "qwertyuiop", "qwertzuiop", "azertyuiop",
        "asdfghjkl", "zxcvbnm",
    ]

    /// In composed form, so that it is the same however a keyboard produces an accent.
    let text: String

    /// Throws if the passphrase is weak, or cannot be typed.
    package init(_ written: String) throws {
        text = written.precomposedStringWithCanonicalMapping
        if text.unicodeScalars.contains(where: { $0.properties.generalCategory == .control }) {
            throw Diagnostic(
                """
                this passphrase holds a line break or another control character, which no reader \
                could type
                """,
                hint: "if it comes from a file or a stored secret, look at its end")
        }
        let isOnlyDigits = text.allSatisfy { $0.isNumber || $0.isPunctuation || $0.isWhitespace }
        let needed = isOnlyDigits ? 2 * Self.shortest : Self.shortest
        guard Self.unpredictableLength(of: text) >= needed else {
            throw Diagnostic(
                """
                this passphrase is too weak: anyone who can fetch the site can guess at it for as \
                long as they like
                """,
                hint: """
                    use five or more unrelated words, or at least \(Self.shortest) characters with \
                    no repeats, runs or common words
                    """)
        }
    }

    private static func unpredictableLength(of text: String) -> Int {
        var judged = String(text.lowercased().prefix(longestJudged))
        for word in commonWords { judged.replace(word, with: "?") }
        let characters = Array(judged)
        let runsEitherWay = runs + runs.map { String($0.reversed()) }

        return characters.indices.count { index in
            let pieceStart = index + 1 - pieceLength
            guard pieceStart >= 0 else { return true }
            let piece = String(characters[pieceStart...index])
            let isRun = runsEitherWay.contains { run in run.contains(piece) }
            let isRepeat = String(characters[..<index]).contains(piece)
            return !isRun && !isRepeat
        }
    }
}
