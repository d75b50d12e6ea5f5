/// What a template is given.
package enum TemplateValue: Sendable {
    case null
    case flag(Bool)
    case text(String)
    /// Markup that is written as it is, with two braces or three.
    case html(HTML)
    case list([TemplateValue])
    /// Names and their values. The pairs have no labels, so that a literal's entries are kept as
    /// they are and not cast one by one.
    case object([(TemplateName, TemplateValue)])

    package init(_ text: String?) {
        self = text.map(TemplateValue.text) ?? .null
    }

    package init(_ number: Int?) {
        self.init(number.map { String($0) })
    }

    /// This object with more names. Where a name is in both, `other` wins.
    package func merging(_ other: TemplateValue) -> TemplateValue {
        guard case (.object(let own), .object(let added)) = (self, other) else { return self }
        return .object(added + own)
    }

    /// Whether a section shows for this value. Empty text and an empty list count as false.
    var isTruthy: Bool {
        switch self {
        case .null: false
        case .flag(let flag): flag
        case .text(let text): !text.isEmpty
        case .html(let html): !html.bytes.isEmpty
        case .list(let items): !items.isEmpty
        case .object: true
        }
    }

    /// An object's first value by this name. Objects are small, so a search beats a dictionary.
    subscript(name: TemplateName) -> TemplateValue? {
        guard case .object(let entries) = self else { return nil }
        // By index, so that only the value that is found is copied.
        for index in entries.indices where entries[index].0 == name { return entries[index].1 }
        return nil
    }

    /// The names that an object has, for a message about one that it lacks.
    var names: [String] {
        guard case .object(let entries) = self else { return [] }
        return entries.map { name, _ in name.text }
    }
}

extension TemplateValue: ExpressibleByDictionaryLiteral {
    package init(dictionaryLiteral entries: (TemplateName, TemplateValue)...) {
        self = .object(entries)
    }
}
