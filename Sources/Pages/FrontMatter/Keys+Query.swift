import Markup
import Query
import Support

/// Predicates and sorts, wherever YAML holds them. Faults are logged, and give nil.
extension Keys {
    /// The predicate under `key`, with the values under `arguments`.
    package func predicate(_ key: String = "predicate") -> WrittenPredicate? {
        if self[key] == nil, let stray = self["arguments"] {
            log.report(Diagnostic("there is no \(key.quoted) for these arguments", at: stray.span))
        }
        return read(key) { node in
            let arguments = try self["arguments"]?.items.map { try $0.argument() } ?? []
            return try WrittenPredicate(Self.outline(node), arguments: arguments, at: node.span)
        }
    }

    /// `sort`: text such as `amount desc`, a mapping like an `NSSortDescriptor`, or a list of
    /// those.
    func sort() -> [WrittenSortKey]? {
        let items = list("sort") { node -> [WrittenSortKey] in
            guard case .mapping = node.content else { return try WrittenSortKey.list(node.word()) }
            return [try sortDescriptor(node)]
        }
        return items?.flatMap(\.self)
    }

    private func sortDescriptor(_ node: YAMLNode) throws -> WrittenSortKey {
        let keys = try Keys(node, known: ["key", "ascending", "selector"], log: log)
        let collation = keys.read("selector") { node -> Collation in
            let selector = try node.word()
            let name = selector.text.replacing(":", with: "")
            return try SourceText(name, at: selector.span).choice("selector")
        }
        return WrittenSortKey(
            name: try keys.require("key", example: "amount").word(),
            isAscending: keys.read("ascending") { try $0.flag() } ?? true,
            collation: collation ?? .localizedStandardCompare)
    }

    /// The items of a list must all hold, as must the entries of a mapping.
    private static func outline(_ node: YAMLNode) throws -> WrittenPredicate.Outline {
        switch node.content {
        case .null, .scalar:
            return .format(try node.text())
        case .sequence(let items):
            return .all(try items.map(outline))
        case .mapping(let entries):
            guard !entries.isEmpty else { throw node.misread("YAML takes '{' for keys and values") }
            return .all(try entries.map { try outline($0.value, joinedBy: $0.key, in: node) })
        }
    }

    private static func outline(
        _ parts: YAMLNode, joinedBy key: SourceText, in mapping: YAMLNode
    ) throws -> WrittenPredicate.Outline {
        switch key.text.lowercased() {
        case "all":
            return .all(try parts.items.map(outline))
        case "any":
            return .any(try parts.items.map(outline))
        case "not":
            return .not(try outline(parts))
        case let word where word.allSatisfy(\.isLetter):
            throw Diagnostic.unknown(
                "way to join predicates called", key.text, among: ["all", "any", "not"],
                at: key.span)
        default:
            // The key is the first half of a predicate that holds a colon.
            throw mapping.misread("YAML takes ': ' or '{' for keys and values")
        }
    }
}
