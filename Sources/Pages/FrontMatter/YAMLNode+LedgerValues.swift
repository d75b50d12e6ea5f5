import Ledger
import Markup
import Query
import Support

/// The values that front matter and settings share. Each throws if the node is something else.
extension YAMLNode {
    package func flag() throws -> Bool { try Value(word(), as: .boolean) == .flag(true) }

    package func number() throws -> Fraction {
        try Value(word(), as: .number).number ?? Fraction(0)
    }

    package func yearStart() throws -> YearStart {
        let text = try word().text
        guard let start = YearStart(text) else {
            throw Diagnostic(
                "\(text.quoted) is not a month and day that every year has", at: span,
                hint: "write 04-06 for 6 April")
        }
        return start
    }

    package func monthStart() throws -> Int {
        let text = try word().text
        guard let day = Int(text), (1...31).contains(day) else {
            throw Diagnostic(
                "\(text.quoted) is not a day of the month", at: span,
                hint: "write a number from 1 to 31, such as 25")
        }
        return day
    }

    /// A value for a predicate's placeholder, a variable or a rule.
    package func argument() throws -> Argument {
        try checkNotCutByComment()
        try checkNotInCurlyQuotes()
        switch content {
        case .null: return .typed(.null)
        case .scalar(_, let isQuoted): return .scalar(try word(), isQuoted: isQuoted)
        case .sequence(let items): return .list(try items.map { try $0.argument() }, span)
        case .mapping: throw misread("YAML takes ': ' for a key and its value")
        }
    }

    /// By name, which may be written with or without its `$`.
    package func variables() throws -> [String: Argument] {
        var variables: [String: Argument] = [:]
        for entry in try entries() {
            variables[String(entry.key.text.trimmingPrefix("$"))] = try entry.value.argument()
        }
        return variables
    }
}
