import Foundation
import Markup
import Support

/// Which plural category a whole number takes in one language. Foundation does not offer Unicode's
/// rules, so the catalogue gives them as patterns of digits: Russian's `one` is `(\d*[02-9])?1`.
struct PluralRules: Sendable {
    static let otherCategory = "other"

    private struct Rule: Sendable {
        let category: String
        let digits: NSRegularExpression
    }

    private let rules: [Rule]

    init(_ node: YAMLNode) throws {
        rules = try node.entries().map { entry in
            let pattern = try entry.value.word()
            guard let digits = try? NSRegularExpression(pattern: "^(?:\(pattern.text))$") else {
                throw Diagnostic("this is not a regular expression", at: pattern.span)
            }
            return Rule(category: entry.key.text, digits: digits)
        }
    }

    func category(of number: Int) -> String {
        let digits = String(number.magnitude)
        let whole = NSRange(location: 0, length: digits.utf16.count)
        let rule = rules.first { $0.digits.firstMatch(in: digits, range: whole) != nil }
        return rule?.category ?? Self.otherCategory
    }
}
