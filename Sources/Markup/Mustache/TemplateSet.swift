import Support

/// Templates that can include one another.
package struct TemplateSet: Sendable {

    private let program: TemplateProgram
    /// Whether an unknown name or partial is an error. The specification makes it nothing.
    private let isStrict: Bool

    package init(_ templates: [String: Template], isStrict: Bool = true) {
        self.isStrict = isStrict
        program = TemplateProgram(templates)
    }

    package var names: [String] { program.templates.keys.sorted() }

    /// `contexts` are searched from the last to the first.
    package func render(_ name: String, with contexts: TemplateValue...) throws -> HTML {
        var renderer = TemplateRenderer(program, isStrict: isStrict, contexts: contexts)
        try renderer.run(program.steps(ofTemplate: name, isStrict: isStrict, at: nil), depth: 0)
        return renderer.output
    }

    /// A template as plain data for the page's script, with its partials and blocks filled in: text, or
    /// `[sigil, path]` for a variable and `[sigil, path, nodes]` for a section.
    package func outline(of name: String) throws -> JSON {
        let steps = try program.steps(ofTemplate: name, isStrict: isStrict, at: nil)
        return .array(try outline(steps, overrides: [:], depth: 0))
    }

    private func outline(_ steps: Range<Int>, overrides: [String: Range<Int>], depth: Int) throws
        -> [JSON]
    {
        var nodes: [JSON] = []
        var index = steps.lowerBound
        while index < steps.upperBound {
            let step = program.steps[index]
            index += 1
            switch step {
            case .lineStart: break
            case .text(let range):
                nodes.append(.string(String(decoding: program.text[range], as: UTF8.self)))
            case .variable(let tag, let isEscaped):
                nodes.append(.array([.string(isEscaped ? "" : "&"), path(of: tag)]))
            case .section(let tag, let isInverted, let end):
                let inner = try outline(
                    index..<end, overrides: overrides, depth: program.tags[tag].depth(inside: depth)
                )
                nodes.append(
                    .array([.string(isInverted ? "^" : "#"), path(of: tag), .array(inner)]))
                index = end
            case .include(let number, let end):
                let tag = program.tags[number]
                let steps = try program.steps(
                    ofTemplate: tag.name, isStrict: isStrict, at: tag.span)
                let all = overrides.merging(program.placements[number]?.overrides ?? [:]) {
                    outer, _ in outer
                }
                nodes += try outline(steps, overrides: all, depth: tag.depth(inside: depth))
                index = end
            case .block(let number, let end):
                let tag = program.tags[number]
                let steps = overrides[tag.name] ?? index..<end
                nodes += try outline(steps, overrides: overrides, depth: tag.depth(inside: depth))
                index = end
            }
        }
        return nodes
    }

    private func path(of tag: Int) -> JSON { JSON(program.tags[tag].path.map(\.text)) }
}
