import Markup
import Support

/// A mapping whose keys are known. Each fault is logged and reading goes on, so that one run reports them all.
struct Keys {
    let span: SourceSpan
    let log: DiagnosticLog
    private var nodes: [String: YAMLNode] = [:]

    /// `nested` has the keys that belong below each of the known ones, where they are easily put a level too high.
    init(_ node: YAMLNode, known: [String], nested: [String: [String]] = [:], log: DiagnosticLog)
        throws
    {
        span = node.span
        self.log = log
        for (key, value) in try node.entries() {
            guard known.contains(key.text) else {
                var unknown = Diagnostic.unknown("key", key.text, among: known, at: key.span)
                if let parent = nested.first(where: { $1.contains(key.text) })?.key {
                    unknown.hint = "indent it below '\(parent):'"
                }
                log.report(unknown)
                continue
            }
            if case .null = value.content {
                try value.checkNotCutByComment()
                // Without these a site would hold more than its owner meant it to.
                if ["predicate", "hide", "encrypt"].contains(key.text) {
                    log.report(
                        Diagnostic(
                            "\(key.text.quoted) has no value", at: key.span,
                            hint: "give it one, or remove the line"))
                }
            } else {
                nodes[key.text] = value
            }
        }
    }

    subscript(key: String) -> YAMLNode? { nodes[key] }

    /// Nil if the key is absent, or if its value is wrong, which is logged.
    func read<Result>(_ key: String, _ decode: (YAMLNode) throws -> Result?) -> Result? {
        nodes[key].flatMap { node in log.attempt { try decode(node) } }
    }

    /// The items of a list that are right. The others are logged.
    func list<Item>(_ key: String, _ decode: (YAMLNode) throws -> Item?) -> [Item]? {
        nodes[key]?.items.compactMap { node in log.attempt { try decode(node) } }
    }

    /// A list, or one value that holds several words. An empty list counts as none.
    func words(_ key: String, splitBy separators: String) -> [SourceText]? {
        let words = list(key) { try $0.word() }?.flatMap { source in
            source.text.split(whereSeparator: separators.contains).map {
                SourceText(String($0).trimmed, at: source.span)
            }
        }
        return words?.isEmpty == true ? nil : words
    }

    func require(_ key: String, example: String) throws -> YAMLNode {
        guard let node = nodes[key] else {
            throw Diagnostic(
                "the key \(key.quoted) is missing", at: span, hint: "as in: \(key): \(example)")
        }
        return node
    }

    /// These keys over those of `base`.
    func overriding(_ base: Keys) -> Keys {
        var keys = self
        keys.nodes.merge(base.nodes) { own, _ in own }
        return keys
    }
}
