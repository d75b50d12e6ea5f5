import Support

/// One run through a template.
struct TemplateRenderer {
    private let program: TemplateProgram
    private let isStrict: Bool
    private var contexts: [TemplateValue]
    private(set) var output = HTML()
    private var overrides: [String: Range<Int>] = [:]
    private var indent: [UInt8] = []
    /// Set when a block starts in the middle of a line, so that its first line is not indented.
    private var isMidLine = false

    init(_ program: TemplateProgram, isStrict: Bool, contexts: [TemplateValue]) {
        self.program = program
        self.isStrict = isStrict
        self.contexts = contexts
    }

    mutating func run(_ steps: Range<Int>, depth: Int) throws {
        var index = steps.lowerBound
        while index < steps.upperBound {
            let step = program.steps[index]
            index += 1
            switch step {
            case .text(let range): output.append(trusted: range, of: program.text)
            case .lineStart:
                if !isMidLine, !indent.isEmpty { output.bytes += indent }
                isMidLine = false
            case .variable(let tag, let isEscaped):
                switch try value(of: tag) {
                case .text(let text):
                    if isEscaped { output.append(text: text) } else { output.bytes += text.utf8 }
                case .html(let html): output.append(html)
                case .flag(let flag): output.append(text: String(flag))
                case .null, .list, .object: break
                }
            case .section(let tag, let isInverted, let end):
                let value = try value(of: tag)
                if value.isTruthy != isInverted {
                    let depth =
                        try depth < Limits.nesting
                        ? depth + 1 : program.tags[tag].depth(inside: depth)
                    try isInverted
                        ? run(index..<end, depth: depth)
                        : run(index..<end, for: value, depth: depth)
                }
                index = end
            case .include(let tag, let end):
                let name = program.tags[tag].name
                let steps = try program.steps(
                    ofTemplate: name, isStrict: isStrict, at: program.tags[tag].span)
                try place(steps, by: tag, depth: depth)
                index = end
            case .block(let tag, let end):
                try place(overrides[program.tags[tag].name] ?? index..<end, by: tag, depth: depth)
                index = end
            }
        }
    }

    /// Runs a section once for each item of a list, or once for any other value.
    private mutating func run(_ steps: Range<Int>, for value: TemplateValue, depth: Int) throws {
        contexts.append(value)
        if case .list(let items) = value {
            for item in items {
                contexts[contexts.count - 1] = item
                try run(steps, depth: depth)
            }
        } else {
            try run(steps, depth: depth)
        }
        contexts.removeLast()
    }

    /// Runs a partial, a parent or a block. Blocks that were given further out win over those given here.
    private mutating func place(_ steps: Range<Int>, by tag: Int, depth: Int) throws {
        let placement = program.placements[tag]
        let outer = (indent, overrides)
        if let extra = placement?.indent {
            if !extra.isEmpty { indent += extra }
        } else {
            isMidLine = true
        }
        if let own = placement?.overrides, !own.isEmpty {
            overrides.merge(own) { outer, _ in outer }
        }
        try run(steps, depth: program.tags[tag].depth(inside: depth))
        indent = outer.0
        overrides = outer.1
        isMidLine = false
    }

    private func value(of number: Int) throws -> TemplateValue {
        if let name = program.simpleNames[number], let value = find(name) { return value }
        let tag = program.tags[number]
        guard let first = tag.path.first else { return contexts.last ?? .null }
        var value = try find(first) ?? unknown(first, among: contexts.flatMap(\.names), at: tag)
        for name in tag.path.dropFirst() {
            if case .null = value { break }
            value = try value[name] ?? unknown(name, among: value.names, at: tag)
        }
        return value
    }

    private func find(_ name: TemplateName) -> TemplateValue? {
        for level in contexts.indices.reversed() {
            if let value = contexts[level][name] { return value }
        }
        return nil
    }

    private func unknown(_ name: TemplateName, among known: [String], at tag: Template.Tag) throws
        -> TemplateValue
    {
        guard isStrict else { return .null }
        throw Diagnostic.unknown(
            "template value", name.text, among: Set(known).sorted(), at: tag.span)
    }
}
