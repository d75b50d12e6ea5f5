import Support

/// Writes a template out for `TemplateSet.outline(of:)`. Indentation is left out.
struct TemplateOutline {
    private final class Counter {
        var count = 0
    }

    let program: TemplateProgram
    private var overrides: TemplateProgram.Overrides = [:]
    private var depth = 0
    /// Shared by all levels.
    private var parts = Counter()

    init(program: TemplateProgram) {
        self.program = program
    }

    func nodes(of steps: TemplateProgram.Steps) throws -> [JSON] {
        var nodes: [JSON] = []
        var next = steps.lowerBound
        while next < steps.upperBound {
            let step = program.steps[next]
            next += 1
            switch step {
            case .lineStart:
                break
            case .text(let range):
                nodes.append(.string(String(decoding: program.text[range], as: UTF8.self)))
            case .variable(let tag, let isEscaped):
                nodes.append(.array([.string(isEscaped ? "" : "&"), path(of: tag)]))
            case .section(let tag, let isInverted, let end):
                let body = try inside(tag).nodes(of: next..<end)
                nodes.append(
                    .array([.string(isInverted ? "^" : "#"), path(of: tag), .array(body)]))
                next = end
            case .include(let tag, let end):
                nodes += try inside(tag).nodes(of: program.steps(includedBy: tag))
                next = end
            case .block(let tag, let end):
                let body = overrides[program.tags[tag].name] ?? next..<end
                nodes += try inside(tag).nodes(of: body)
                next = end
            }
        }
        return nodes
    }

    /// The outline one level down. Blocks that were given further out win over the tag's own.
    private func inside(_ tag: Int) throws -> TemplateOutline {
        let own = program.placements[tag]?.overrides ?? [:]
        parts.count += 1
        guard parts.count <= Limits.outlineParts else {
            throw Diagnostic(
                "the templates of a row have more sections and partials than the limit of \(Limits.outlineParts.withSeparators)",
                at: program.tags[tag].span)
        }
        var inner = self
        inner.overrides.merge(own) { outer, _ in outer }
        inner.depth = try program.depth(inside: tag, from: depth)
        return inner
    }

    private func path(of tag: Int) -> JSON { JSON(program.tags[tag].path) }
}
