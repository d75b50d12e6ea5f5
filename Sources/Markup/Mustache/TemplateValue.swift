/// What a template is given.
package enum TemplateValue: Sendable {
    case null
    case flag(Bool)
    case text(String)
    /// Markup that is written as it is, with two braces or three.
    case html(HTML)
    case list([TemplateValue])
    // Without labels, so that a literal's entries are kept as they are and not cast one by one.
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

    subscript(name: TemplateName) -> TemplateValue? {
        guard case .object(let entries) = self else { return nil }
        for index in entries.indices where entries[index].0 == name { return entries[index].1 }
        return nil
    }

    var names: [String] {
        if case .object(let entries) = self { entries.map(\.0.text) } else { [] }
    }
}

extension TemplateValue: ExpressibleByDictionaryLiteral {
    package init(dictionaryLiteral entries: (TemplateName, TemplateValue)...) {
        self = .object(entries)
    }
}

/// A name in a template. Rendering compares millions of these, so most are told apart without reading their text.
package struct TemplateName: Equatable, Sendable, ExpressibleByStringLiteral {
    package let text: String
    private let length: Int

    package init(stringLiteral text: String) {
        self.text = text
        length = text.utf8.count
    }

    package static func == (left: TemplateName, right: TemplateName) -> Bool {
        left.length == right.length && left.text == right.text
    }
}
