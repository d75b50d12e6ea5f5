import Ledger
import Markup
import Query
import Support

extension YAMLNode {
    /// A scalar such as a name or a path.
    func word() throws -> SourceText {
        switch content {
        case .scalar(let text, _): return SourceText(text, at: span)
        case .mapping:
            throw misread(
                "YAML takes ': ' or '{' for keys and values, and one value is needed here")
        case .sequence: throw misread("this is a list, and one value is needed here")
        case .null: throw Diagnostic("a value is missing here", at: span)
        }
    }

    /// A scalar that may hold any character, so that a `#` in it is suspect.
    func text() throws -> SourceText {
        try checkNotCutByComment()
        return try word()
    }

    func flag() throws -> Bool { try Value(word(), as: .boolean) == .flag(true) }

    func integer(from minimum: Int = 1) throws -> Int { try word().integer(from: minimum) }

    func choice<Choice: RawRepresentable<String> & CaseIterable>(_ noun: String) throws -> Choice {
        try word().choice(noun)
    }

    /// A sequence's items. Anything else is a list of one.
    var items: [YAMLNode] { if case .sequence(let items) = content { items } else { [self] } }

    func entries() throws -> [(key: SourceText, value: YAMLNode)] {
        switch content {
        case .mapping(let entries): return entries
        case .null: return []
        default:
            throw Diagnostic(
                "keys and values are needed here", at: span,
                hint: "write 'key: value', with a space after the colon")
        }
    }

    package func argument() throws -> Argument {
        try checkNotCutByComment()
        try checkNotInCurlyQuotes()
        return switch content {
        case .null: .typed(.null)
        case .scalar(_, let isQuoted): .scalar(try word(), isQuoted: isQuoted)
        case .sequence(let items): .list(try items.map { try $0.argument() }, span)
        case .mapping: throw misread("YAML takes ': ' for a key and its value")
        }
    }

    func variables() throws -> [String: Argument] {
        Dictionary(
            try entries().map { (String($0.key.text.trimmingPrefix("$")), try $0.value.argument()) }
        ) { $1 }
    }

    func number() throws -> Fraction { try Value(word(), as: .number).number ?? Fraction(0) }

    func yearStart() throws -> YearStart {
        let text = try word().text
        guard let start = YearStart(text) else {
            throw Diagnostic(
                "\(text.quoted) is not a month and day that every year has", at: span,
                hint: "write 04-06 for 6 April")
        }
        return start
    }
}
