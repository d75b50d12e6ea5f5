import Support
import Testing

@testable import Query

struct WildcardTests {
    @Test(arguments: [
        ("a*", "a"), ("*", ""), ("a?c", "abc"), ("?", "👨‍👩‍👧"), ("*ab", "aab"), ("a*b*c", "abbcbc"),
        (#"\*\?\\"#, #"*?\"#), (#"\d"#, #"\d"#), (#"a\"#, #"a\"#),
    ])
    func matches(pattern: String, text: String) {
        #expect(Wildcard(pattern).matches(text))
    }

    @Test(arguments: [
        ("a", "ab"), ("b", "ab"), ("?", ""), ("a*b", "abc"), (#"\*"#, "x"), ("A", "a"),
    ])
    func doesNotMatch(pattern: String, text: String) {
        #expect(!Wildcard(pattern).matches(text))
    }

    /// The definition, which tries every length for every `*`.
    private func matchesSlowly(_ pattern: Substring, _ text: Substring) -> Bool {
        guard let part = pattern.first else { return text.isEmpty }
        let rest = pattern.dropFirst()
        if part == "*" {
            return (0...text.count).contains { matchesSlowly(rest, text.dropFirst($0)) }
        }
        guard let character = text.first, part == "?" || part == character else { return false }
        return matchesSlowly(rest, text.dropFirst())
    }

    @Test func agreesWithTheDefinition() {
        var random = SeededRandom(seed: 1)
        func word(of letters: String) -> String {
            String((0..<random.number(in: 0...6)).map { _ in random.pick(Array(letters)) })
        }
        for _ in 0..<2000 {
            let pattern = word(of: "ab*?")
            let text = word(of: "ab")
            let expected = matchesSlowly(pattern[...], text[...])
            #expect(Wildcard(pattern).matches(text) == expected, "\(pattern) on \(text)")
        }
    }
}
