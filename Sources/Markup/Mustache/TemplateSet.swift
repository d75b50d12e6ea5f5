import Diagnostics

/// Templates that can include one another.
package struct TemplateSet: Sendable {
    private let templates: [String: Template]
    /// Whether an unknown name or partial is an error. The specification makes it nothing.
    private let isStrict: Bool

    package init(_ templates: [String: Template], isStrict: Bool = true) {
        (self.templates, self.isStrict) = (templates, isStrict)
    }

    package var names: [String] { templates.keys.sorted() }

    /// `contexts` are searched from the last to the first.
    package func render(_ name: String, with contexts: TemplateValue...) throws -> HTML {
        var renderer = Renderer(set: self, contexts: contexts)
        try renderer.render(nodes(of: name, at: nil), overrides: [:], depth: 0)
        return renderer.output
    }

    /// A template as plain data for the page's script, with its partials and blocks filled in: text, or
    /// `[sigil, path]` for a variable and `[sigil, path, nodes]` for a section.
    package func outline(of name: String) throws -> JSON {
        func outline(_ nodes: [Template.Node], overrides: [String: [Template.Node]], depth: Int) throws -> [JSON] {
            try nodes.flatMap { node -> [JSON] in
                switch node {
                case .lineStart: return []
                case .text(let bytes): return [.string(String(decoding: bytes, as: UTF8.self))]
                case .variable(let tag, let isEscaped):
                    return [.array([.string(isEscaped ? "" : "&"), JSON(tag.path.map(\.text))])]
                case .section(let tag, let isInverted, let inner):
                    let inner = try outline(inner, overrides: overrides, depth: depth)
                    return [.array([.string(isInverted ? "^" : "#"), JSON(tag.path.map(\.text)), .array(inner)])]
                case .include(let tag, _, let own):
                    let nodes = try self.nodes(of: tag.name, at: tag.span)
                    return try outline(
                        nodes, overrides: own.merging(overrides) { $1 }, depth: Self.deeper(depth, at: tag))
                case .block(let tag, _, let inner):
                    return try outline(
                        overrides[tag.name] ?? inner, overrides: overrides, depth: Self.deeper(depth, at: tag))
                }
            }
        }
        return .array(try outline(nodes(of: name, at: nil), overrides: [:], depth: 0))
    }

    private func nodes(of name: String, at span: SourceSpan?) throws -> [Template.Node] {
        if let template = templates[name] { return template.nodes }
        guard isStrict else { return [] }
        throw Diagnostic.unknown("template", name, among: names, at: span)
    }

    private static func deeper(_ depth: Int, at tag: Template.Tag) throws -> Int {
        guard depth < Limits.nesting else {
            throw Diagnostic(
                "templates are nested deeper than the limit of \(Limits.nesting) levels", at: tag.span,
                hint: "does a template include itself, or one that leads back to it?")
        }
        return depth + 1
    }

    private struct Renderer {
        let set: TemplateSet
        var contexts: [TemplateValue]
        var output = HTML()
        private var indent: [UInt8] = []
        /// Set when a block starts in the middle of a line, so that its first line is not indented.
        private var isMidLine = false

        init(set: TemplateSet, contexts: [TemplateValue]) {
            (self.set, self.contexts) = (set, contexts)
        }

        mutating func render(_ nodes: [Template.Node], overrides: [String: [Template.Node]], depth: Int) throws {
            for node in nodes {
                switch node {
                case .text(let bytes): output.bytes += bytes
                case .lineStart:
                    if !isMidLine, !indent.isEmpty { output.bytes += indent }
                    isMidLine = false
                case .variable(let tag, let isEscaped):
                    switch try value(of: tag) {
                    case .text(let text): if isEscaped { output.append(text: text) } else { output.bytes += text.utf8 }
                    case .html(let html): output.append(html)
                    case .flag(let flag): output.append(text: String(flag))
                    case .null, .list, .object: break
                    }
                case .section(let tag, let isInverted, let inner):
                    let value = try value(of: tag)
                    guard value.isTruthy != isInverted else { continue }
                    let depth = try TemplateSet.deeper(depth, at: tag)
                    if isInverted {
                        try render(inner, overrides: overrides, depth: depth)
                    } else if case .list(let items) = value {
                        for item in items { try render(inner, within: item, overrides: overrides, depth: depth) }
                    } else {
                        try render(inner, within: value, overrides: overrides, depth: depth)
                    }
                case .include(let tag, let extra, let own):
                    let merged = own.isEmpty ? overrides : own.merging(overrides) { $1 }
                    try render(
                        set.nodes(of: tag.name, at: tag.span), indentedBy: extra, overrides: merged, at: tag,
                        depth: depth)
                case .block(let tag, let extra, let inner):
                    try render(
                        overrides[tag.name] ?? inner, indentedBy: extra, overrides: overrides, at: tag, depth: depth)
                }
            }
        }

        private mutating func render(
            _ nodes: [Template.Node], within context: TemplateValue, overrides: [String: [Template.Node]], depth: Int
        ) throws {
            contexts.append(context)
            try render(nodes, overrides: overrides, depth: depth)
            contexts.removeLast()
        }

        private mutating func render(
            _ nodes: [Template.Node], indentedBy extra: [UInt8]?, overrides: [String: [Template.Node]],
            at tag: Template.Tag,
            depth: Int
        ) throws {
            let outer = indent
            if let extra { indent += extra } else { isMidLine = true }
            try render(nodes, overrides: overrides, depth: TemplateSet.deeper(depth, at: tag))
            (indent, isMidLine) = (outer, false)
        }

        private func value(of tag: Template.Tag) throws -> TemplateValue {
            guard let first = tag.path.first else { return contexts.last ?? .null }
            var found: TemplateValue?
            var level = contexts.count
            while found == nil, level > 0 {
                level -= 1
                found = contexts[level][first]
            }
            guard var value = found else { return try unknown(first, among: contexts.flatMap(\.names), at: tag) }
            for name in tag.path.dropFirst() {
                if case .null = value { break }
                value = try value[name] ?? unknown(name, among: value.names, at: tag)
            }
            return value
        }

        private func unknown(_ name: TemplateName, among known: [String], at tag: Template.Tag) throws -> TemplateValue
        {
            guard set.isStrict else { return .null }
            throw Diagnostic.unknown("template value", name.text, among: Set(known).sorted(), at: tag.span)
        }
    }
}
