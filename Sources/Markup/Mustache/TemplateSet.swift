import Diagnostics

/// Templates that can include one another.
package struct TemplateSet: Sendable {
    private let templates: [String: Template]
    private let program: TemplateProgram
    /// Whether an unknown name or partial is an error. The specification makes it nothing.
    private let isStrict: Bool

    package init(_ templates: [String: Template], isStrict: Bool = true) {
        (self.templates, self.isStrict) = (templates, isStrict)
        program = TemplateProgram(templates)
    }

    package var names: [String] { templates.keys.sorted() }

    /// `contexts` are searched from the last to the first.
    package func render(_ name: String, with contexts: TemplateValue...) throws -> HTML {
        var renderer = TemplateRenderer(program, isStrict: isStrict, contexts: contexts)
        try renderer.run(renderer.steps(ofTemplate: name, at: nil), depth: 0)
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
                        nodes, overrides: own.merging(overrides) { $1 }, depth: tag.depth(inside: depth))
                case .block(let tag, _, let inner):
                    return try outline(
                        overrides[tag.name] ?? inner, overrides: overrides, depth: tag.depth(inside: depth))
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
}

extension Template.Tag {
    /// The depth inside this tag. Throws past the limit, as a template that includes itself does.
    func depth(inside outer: Int) throws -> Int {
        guard outer < Limits.nesting else {
            throw Diagnostic(
                "templates are nested deeper than the limit of \(Limits.nesting) levels", at: span,
                hint: "does a template include itself, or one that leads back to it?")
        }
        return outer + 1
    }
}
