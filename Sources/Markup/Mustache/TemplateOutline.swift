import Support

/// Writes a template out for `TemplateSet.outline(of:)`. Indentation is left out.
struct TemplateOutline {
    let program: TemplateProgram
    var overrides: TemplateProgram.Overrides = [:]
    var depth = 0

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
                let name = program.tags[tag].name
                let included = try program.steps(ofTemplate: name, at: program.tags[tag].span)
                nodes += try inside(tag).nodes(of: included)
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
        return TemplateOutline(
            program: program, overrides: overrides.merging(own) { outer, _ in outer },
            depth: try program.depth(inside: tag, from: depth))
    }

    private func path(of tag: Int) -> JSON { JSON(program.tags[tag].path.map(\.text)) }
}
