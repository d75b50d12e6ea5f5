import Support

/// Templates that can include one another. Any number of threads may render from one set.
package struct TemplateSet: Sendable {
    private let program: TemplateProgram

    /// `isStrict` makes an unknown name or partial an error. The specification makes it nothing.
    package init(_ templates: [String: Template], isStrict: Bool = true) {
        program = TemplateProgram(templates, isStrict: isStrict)
    }

    package var names: [String] { program.templates.keys.sorted() }

    package func has(_ name: String) -> Bool { program.templates[name] != nil }

    /// `contexts` are searched from the last to the first.
    package func render(_ name: String, with contexts: TemplateValue...) throws -> HTML {
        try program.text.withUnsafeBufferPointer { text in
            var renderer = TemplateRenderer(program, text: text, contexts: contexts)
            try renderer.run(program.steps(ofTemplate: name, at: nil), depth: 0)
            return HTML(trusted: renderer.output.bytes())
        }
    }

    /// A template as plain data for the page's script, with its partials and blocks filled in:
    /// text, or `[sigil, path]` for a variable and `[sigil, path, nodes]` for a section.
    package func outline(of name: String) throws -> JSON {
        let steps = try program.steps(ofTemplate: name, at: nil)
        return .array(try TemplateOutline(program: program).nodes(of: steps))
    }
}
