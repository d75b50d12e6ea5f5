import Support

/// A YAML mapping whose keys are known. Each fault is logged and reading goes on, so that one run
/// reports them all: read inside `log.failingOnErrors` to learn whether there was any.
///
///     let keys = try Keys(node, known: ["title", "limit"], log: log)
///     let limit = keys.read("limit") { try $0.word().integer() }
package struct Keys {
    package let span: SourceSpan
    package let log: DiagnosticLog
    private var nodes: [String: YAMLNode] = [:]

    /// Throws if the node is no mapping. A key without a value counts as absent.
    /// - Parameters:
    ///   - needingValues: The keys that it would be harmful to take for absent.
    ///   - nested: The keys that belong below a known one, and are easily put a level too high.
    package init(
        _ node: YAMLNode, known: [String], needingValues: [String] = [],
        nested: [String: [String]] = [:], log: DiagnosticLog
    ) throws {
        span = node.span
        self.log = log
        for entry in try node.entries() {
            let key = entry.key
            guard known.contains(key.text) else {
                log.report(Self.unknown(key, among: known, nested: nested))
                continue
            }
            guard case .null = entry.value.content else {
                nodes[key.text] = entry.value
                continue
            }
            try entry.value.checkNotCutByComment()
            if needingValues.contains(key.text) {
                let hint = "give it one, or remove the line"
                log.report(Diagnostic("\(key.text.quoted) has no value", at: key.span, hint: hint))
            }
        }
    }

    private static func unknown(
        _ key: SourceText, among known: [String], nested: [String: [String]]
    ) -> Diagnostic {
        var diagnostic = Diagnostic.unknown("key", key.text, among: known, at: key.span)
        if let parent = nested.first(where: { $0.value.contains(key.text) })?.key {
            diagnostic.hint = "indent it below '\(parent):'"
        } else if key.text.first?.isLetter != true || key.text.contains(where: "()'".contains) {
            diagnostic.hint = "between braces a comma ends a value: put that value in quotes"
        }
        return diagnostic
    }

    package subscript(key: String) -> YAMLNode? { nodes[key] }

    /// Nil if the key is absent, or if its value is wrong, which is logged.
    package func read<Result>(_ key: String, _ decode: (YAMLNode) throws -> Result?) -> Result? {
        guard let node = nodes[key] else { return nil }
        return log.attempt { try decode(node) }
    }

    /// The items of a list that are right. The others are logged.
    package func list<Item>(_ key: String, _ decode: (YAMLNode) throws -> Item?) -> [Item]? {
        nodes[key]?.items.compactMap { node in log.attempt { try decode(node) } }
    }

    /// A list, or one value that holds several words. An empty list counts as none.
    package func words(_ key: String, splitBy separators: String) -> [SourceText]? {
        var words: [SourceText] = []
        for item in list(key, { try $0.word() }) ?? [] {
            for word in item.text.split(whereSeparator: separators.contains) {
                words.append(SourceText(String(word).trimmed, at: item.span))
            }
        }
        return words.isEmpty ? nil : words
    }

    /// Throws if the key is absent, showing it with `example` as its value.
    package func require(_ key: String, example: String) throws -> YAMLNode {
        guard let node = nodes[key] else {
            throw Diagnostic(
                "the key \(key.quoted) is missing", at: span, hint: "as in: \(key): \(example)")
        }
        return node
    }

    /// These keys over those of `base`.
    package func overriding(_ base: Keys) -> Keys {
        var keys = self
        keys.nodes.merge(base.nodes) { own, _ in own }
        return keys
    }
}
