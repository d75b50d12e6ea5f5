import Support

/// A set of templates as one list of steps. A step holds numbers only, so that threads which render
/// at the same time do not contend for reference counts.
struct TemplateProgram: Sendable {
    /// A run of `steps`, such as a template or the body of a section.
    typealias Steps = Range<Int>
    /// The steps that take the place of a block, by its name.
    typealias Overrides = [String: Steps]

    /// A `tag` is a position in `tags`.
    enum Step: Sendable {
        /// Some bytes of `text`.
        case text(Range<Int>)
        case lineStart
        case variable(tag: Int, isEscaped: Bool)
        /// Its body is the steps that follow it, up to `end`.
        case section(tag: Int, isInverted: Bool, end: Int)
        /// The blocks that it gives its parent follow it, up to `end`.
        case include(tag: Int, end: Int)
        /// Its own content, which an override replaces, follows it up to `end`.
        case block(tag: Int, end: Int)
    }

    /// What a partial or a block brings beside its name.
    struct Placement: Sendable {
        /// Nil if it starts in the middle of a line.
        let indent: [UInt8]?
        var overrides: Overrides = [:]
        /// The template that a partial names, if there is one.
        var included: Steps?
    }

    private(set) var steps: [Step] = []
    /// All that the templates write as it is, and the names that they look up.
    private(set) var text: [UInt8] = []
    private(set) var tags: [Template.Tag] = []
    /// The parts of the tags' dotted names, each as some bytes of `text`.
    private(set) var names: [Range<Int>] = []
    /// By tag: a run of `names`.
    private(set) var paths: [Range<Int>] = []
    /// By tag, for partials, parents and blocks.
    private(set) var placements: [Placement?] = []
    private(set) var templates: [String: Steps] = [:]
    /// Whether an unknown name or partial is an error. The specification makes it nothing.
    let isStrict: Bool

    init(_ sources: [String: Template], isStrict: Bool) {
        self.isStrict = isStrict
        for (name, template) in sources { templates[name] = add(template.nodes) }
        for case .include(let tag, _) in steps {
            placements[tag]?.included = templates[tags[tag].name]
        }
    }

    /// An unknown template is an error if `isStrict`, and otherwise empty.
    func steps(ofTemplate name: String, at span: @autoclosure () -> SourceSpan?) throws -> Steps {
        if let steps = templates[name] { return steps }
        guard isStrict else { return 0..<0 }
        throw Diagnostic.unknown("template", name, among: templates.keys.sorted(), at: span())
    }

    func steps(includedBy tag: Int) throws -> Steps {
        try placements[tag]?.included ?? steps(ofTemplate: tags[tag].name, at: tags[tag].span)
    }

    /// The depth inside a tag. Throws past the limit, as a template that includes itself does.
    func depth(inside tag: Int, from outer: Int) throws -> Int {
        guard outer < Limits.nesting else {
            throw Diagnostic(
                "templates are nested deeper than the limit of \(Limits.nesting) levels",
                at: tags[tag].span,
                hint: "does a template include itself, or one that leads back to it?")
        }
        return outer + 1
    }

    // MARK: Building

    private mutating func add(_ nodes: [Template.Node]) -> Steps {
        let start = steps.count
        for node in nodes {
            // A step comes before its body, but is not known until that has been added.
            let index = steps.count
            steps.append(.lineStart)
            let step = addContents(of: node)
            steps[index] = step
        }
        return start..<steps.count
    }

    /// Adds a node's text, tag and body, and returns the step that refers to them.
    private mutating func addContents(of node: Template.Node) -> Step {
        switch node {
        case .lineStart:
            return .lineStart
        case .text(let bytes):
            let start = text.count
            text += bytes
            return .text(start..<text.count)
        case .variable(let tag, let isEscaped):
            return .variable(tag: add(tag), isEscaped: isEscaped)
        case .section(let tag, let isInverted, let body):
            return .section(tag: add(tag), isInverted: isInverted, end: add(body).upperBound)
        case .block(let tag, let indent, let body):
            let number = add(tag)
            placements[number] = Placement(indent: indent)
            return .block(tag: number, end: add(body).upperBound)
        case .include(let tag, let indent, let blocks):
            let number = add(tag)
            let overrides = blocks.mapValues { body in add(body) }
            placements[number] = Placement(indent: indent, overrides: overrides)
            return .include(tag: number, end: steps.count)
        }
    }

    private mutating func add(_ tag: Template.Tag) -> Int {
        tags.append(tag)
        placements.append(nil)
        paths.append(names.count..<names.count + tag.path.count)
        for name in tag.path {
            names.append(text.count..<text.count + name.utf8.count)
            text += name.utf8
        }
        return tags.count - 1
    }
}
