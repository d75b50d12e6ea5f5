import Foundation
import Support
import Testing

@testable import Query

struct RequiredTextTests {
    @Test func noTextThatMatchesIsTurnedAway() {
        var random = SeededRandom(seed: 20)
        let pieces = [
            "a", "a", "b", "b", "B", ".", "*", "+", "?", "{0}", "|", "(a)", "[ab]", "\\x61",
            "(?#b)", "^", "$",
        ]
        var turnedAway = 0
        for _ in 0..<3000 {
            let pattern = (0..<Int.random(in: 2...6, using: &random)).compactMap { _ in
                pieces.randomElement(using: &random)
            }.joined()
            guard let required = RequiredText(of: pattern),
                let expression = try? NSRegularExpression(
                    pattern: "\\A(?:\(pattern))\\z", options: .caseInsensitive)
            else { continue }
            for text in [
                "", "a", "b", "aa", "AB", "ba", "bb", "aab", "aba", "abb", "bab", "baa", "abab",
            ] where required.isMissing(from: text) {
                turnedAway += 1
                #expect(
                    expression.firstMatch(in: text, range: NSRange(0..<text.count)) == nil,
                    "\(pattern) on \(text)")
            }
        }
        #expect(turnedAway > 1000)
    }
}
