import Markup
import Support

/// One entry of the catalogue: a word or a sentence, perhaps in several plural forms.
struct WordEntry: Sendable {
    /// The only form, or the one for numbers that no other is for.
    let otherForm: Phrase
    /// By plural category. Empty if the entry does not depend on a number.
    private let pluralForms: [String: Phrase]

    func form(_ category: String) -> Phrase { pluralForms[category] ?? otherForm }

    /// The entries of a section, by keys that have a dot after each group's name.
    static func all(in section: YAMLNode, prefix: String = "") throws -> [String: WordEntry] {
        var entries: [String: WordEntry] = [:]
        for member in try section.entries() {
            entries.merge(try all(of: member, prefix: prefix)) { _, later in later }
        }
        return entries
    }

    /// One entry, or those of one group.
    static func all(of member: YAMLNode.Entry, prefix: String) throws -> [String: WordEntry] {
        let key = prefix + member.key.text
        return try WordEntry(member.value).map { [key: $0] }
            ?? all(in: member.value, prefix: key + ".")
    }

    /// The names between braces, in any of its forms.
    var gaps: [String] {
        ([otherForm] + pluralForms.values).flatMap(\.parts).compactMap {
            if case .gap(let name) = $0 { name } else { nil }
        }
    }

    /// Nil for a group of entries, which unlike plural forms has no key `other`.
    private init?(_ node: YAMLNode) throws {
        guard case .mapping(let members) = node.content else {
            otherForm = Phrase(try node.word().text)
            pluralForms = [:]
            return
        }
        guard let other = members.first(where: { $0.key.text == PluralRules.otherCategory }) else {
            return nil
        }
        var forms: [String: Phrase] = [:]
        for member in members { forms[member.key.text] = Phrase(try member.value.word().text) }
        otherForm = Phrase(try other.value.word().text)
        pluralForms = forms
    }
}

extension WordEntry: Encodable {
    /// A script gets a text, or an object of texts by plural category.
    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        if pluralForms.isEmpty {
            try container.encode(otherForm.written)
        } else {
            try container.encode(pluralForms.mapValues(\.written))
        }
    }
}
