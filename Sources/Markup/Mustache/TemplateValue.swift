/// What a template is given.
package enum TemplateValue {
    case null
    case flag(Bool)
    case text(String)
    /// Markup that is written as it is, with two braces or three.
    case html(HTML)
    case list([TemplateValue])
    /// Names and their values. The pairs have no labels, so that a literal's entries are kept as
    /// they are and not cast one by one.
    case object([(StaticString, TemplateValue)])
    /// An object whose names a user chose.
    case dictionary([String: TemplateValue])
    case reused(ReusedValue)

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
        case .object, .dictionary: true
        case .reused(let reused): reused.value.isTruthy
        }
    }

    /// An object's first value by this name. Objects are small, so a search beats a dictionary.
    @inline(__always)
    subscript(name: UnsafeBufferPointer<UInt8>) -> TemplateValue? {
        guard case .object(let entries) = self else { return rarerValue(named: name) }
        // By index, so that only the value that is found is copied.
        for index in entries.indices where entries[index].0.spells(name) { return entries[index].1 }
        return nil
    }

    private func rarerValue(named name: UnsafeBufferPointer<UInt8>) -> TemplateValue? {
        switch self {
        case .dictionary(let values): values[String(decoding: name, as: UTF8.self)]
        case .reused(let reused): reused.value[name]
        default: nil
        }
    }

    /// The bytes of markup that an object holds directly, which its template will write.
    var markupCount: Int {
        guard case .object(let entries) = self else { return 0 }
        return entries.reduce(0) { count, entry in
            if case .html(let html) = entry.1 { count + html.bytes.count } else { count }
        }
    }

    /// The names that an object has, for a message about one that it lacks.
    var names: [String] {
        switch self {
        case .object(let entries): entries.map { name, _ in name.description }
        case .dictionary(let values): Array(values.keys)
        case .reused(let reused): reused.value.names
        default: []
        }
    }
}

extension TemplateValue: ExpressibleByDictionaryLiteral {
    package init(dictionaryLiteral entries: (StaticString, TemplateValue)...) {
        self = .object(entries)
    }
}

extension StaticString {
    @inline(__always)
    fileprivate func spells(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
        guard utf8CodeUnitCount == name.count else { return false }
        for index in name.indices where utf8Start[index] != name[index] { return false }
        return true
    }
}
