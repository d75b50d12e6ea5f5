import Markup
import Query
import Support

extension Keys {
    /// The predicate under `key`, with the values under `arguments`.
    func predicate(_ key: String = "predicate") -> WrittenPredicate? {
        if self[key] == nil, let stray = self["arguments"] {
            log.report(Diagnostic("there is no \(key.quoted) for these arguments", at: stray.span))
        }
        return read(key) { node in
            let arguments = try self["arguments"]?.items.map { try $0.argument() } ?? []
            return try WrittenPredicate(Self.outline(node), arguments: arguments, at: node.span)
        }
    }

    func sort() -> [WrittenSortKey]? {
        list("sort") { node -> [WrittenSortKey] in
            guard case .mapping = node.content else { return try WrittenSortKey.list(node.word()) }
            let keys = try Keys(node, known: ["key", "ascending", "selector"], log: log)
            let collation = keys.read("selector") { node -> Collation in
                let selector = try node.word()
                return try SourceText(selector.text.replacing(":", with: ""), at: selector.span)
                    .choice("selector")
            }
            return [
                WrittenSortKey(
                    name: try keys.require("key", example: "amount").word(),
                    isAscending: keys.read("ascending") { try $0.flag() } ?? true,
                    collation: collation ?? .localizedStandardCompare)
            ]
        }?.flatMap(\.self)
    }

    private static func outline(_ node: YAMLNode) throws -> WrittenPredicate.Outline {
        switch node.content {
        case .null, .scalar: return .format(try node.text())
        case .sequence(let items): return .all(try items.map(outline))
        case .mapping(let entries):
            guard !entries.isEmpty else { throw node.misread("YAML takes '{' for keys and values") }
            return .all(
                try entries.map { key, value in
                    switch key.text.lowercased() {
                    case "all": return .all(try value.items.map(outline))
                    case "any": return .any(try value.items.map(outline))
                    case "not": return .not(try outline(value))
                    case let word where word.allSatisfy(\.isLetter):
                        throw Diagnostic.unknown(
                            "way to join predicates called", key.text,
                            among: ["all", "any", "not"], at: key.span)
                    default: throw node.misread("YAML takes ': ' or '{' for keys and values")
                    }
                })
        }
    }
}
