import Support

/// A set of templates as one list of steps. A step holds numbers only, so that threads which render at the same time
/// do not contend for reference counts.
struct TemplateProgram: Sendable {
    enum Step: Sendable {
        case text(Range<Int>)
        case lineStart
        case variable(tag: Int, isEscaped: Bool)
        /// Its body is the steps that follow it, up to `end`.
        case section(tag: Int, isInverted: Bool, end: Int)
        /// The blocks that it gives its parent follow it, up to `end`.
        case include(tag: Int, end: Int)
        case block(tag: Int, end: Int)
    }

    /// What a partial or a block brings beside its name.
    struct Placement: Sendable {
        let indent: [UInt8]?
        var overrides: [String: Range<Int>] = [:]
    }

    private(set) var steps: [Step] = []
    private(set) var text: [UInt8] = []
    private(set) var tags: [Template.Tag] = []
    /// By tag: its name, if that has no dots.
    private(set) var simpleNames: [TemplateName?] = []
    private(set) var placements: [Int: Placement] = [:]
    private(set) var templates: [String: Range<Int>] = [:]

    init(_ sources: [String: Template]) {
        for (name, template) in sources { templates[name] = add(template.nodes) }
    }

    /// An unknown template is an error if `isStrict`, and otherwise empty.
    func steps(ofTemplate name: String, isStrict: Bool, at span: @autoclosure () -> SourceSpan?)
        throws -> Range<Int>
    {
        if let steps = templates[name] { return steps }
        guard isStrict else { return 0..<0 }
        throw Diagnostic.unknown("template", name, among: templates.keys.sorted(), at: span())
    }

    private mutating func add(_ nodes: [Template.Node]) -> Range<Int> {
        let start = steps.count
        for node in nodes {
            let index = steps.count
            steps.append(.lineStart)
            let step = step(for: node)
            steps[index] = step
        }
        return start..<steps.count
    }

    private mutating func step(for node: Template.Node) -> Step {
        switch node {
        case .lineStart: return .lineStart
        case .text(let bytes):
            text += bytes
            return .text(text.count - bytes.count..<text.count)
        case .variable(let tag, let isEscaped):
            return .variable(tag: add(tag), isEscaped: isEscaped)
        case .section(let tag, let isInverted, let body):
            return .section(tag: add(tag), isInverted: isInverted, end: add(body).upperBound)
        case .block(let tag, let indent, let body):
            let number = add(tag)
            placements[number] = Placement(indent: indent)
            return .block(tag: number, end: add(body).upperBound)
        case .include(let tag, let indent, let overrides):
            let number = add(tag)
            let ranges = overrides.mapValues { add($0) }
            placements[number] = Placement(indent: indent, overrides: ranges)
            return .include(tag: number, end: steps.count)
        }
    }

    private mutating func add(_ tag: Template.Tag) -> Int {
        tags.append(tag)
        simpleNames.append(tag.path.count == 1 ? tag.path[0] : nil)
        return tags.count - 1
    }
}
