import Support

/// One run through a template. It is of no more use once it has thrown.
struct TemplateRenderer {
    typealias Steps = TemplateProgram.Steps

    private let program: TemplateProgram
    /// The values that names are looked up in, innermost last.
    private var contexts: [TemplateValue]
    private var overrides: TemplateProgram.Overrides = [:]
    /// What the partials and blocks around this step put at the start of each line.
    private var indent: [UInt8] = []
    /// Set when a block starts in the middle of a line, so that its first line is not indented.
    private var isMidLine = false
    private var runCount = 0
    private(set) var output = HTML()

    init(_ program: TemplateProgram, contexts: [TemplateValue]) {
        self.program = program
        self.contexts = contexts
    }

    mutating func run(_ steps: Steps, depth: Int) throws {
        var next = steps.lowerBound
        while next < steps.upperBound {
            let step = program.steps[next]
            next += 1
            switch step {
            case .text(let range):
                output.append(trusted: range, of: program.text)
            case .lineStart:
                if !isMidLine, !indent.isEmpty { output.bytes += indent }
                isMidLine = false
            case .variable(let tag, let isEscaped):
                write(try value(of: tag), isEscaped: isEscaped)
            case .section(let tag, let isInverted, let end):
                try runSection(tag, isInverted: isInverted, body: next..<end, depth: depth)
                next = end
            case .include(let tag, let end):
                let name = program.tags[tag].name
                let included = try program.steps(ofTemplate: name, at: program.tags[tag].span)
                try place(included, by: tag, depth: depth)
                next = end
            case .block(let tag, let end):
                let body = overrides[program.tags[tag].name] ?? next..<end
                try place(body, by: tag, depth: depth)
                next = end
            }
        }
    }

    private mutating func write(_ value: TemplateValue, isEscaped: Bool) {
        switch value {
        case .text(let text):
            if isEscaped { output.append(text: text) } else { output.bytes += text.utf8 }
        case .html(let html): output.append(html)
        case .flag(let flag): output.append(text: String(flag))
        case .null, .list, .object: break
        }
    }

    /// Runs the body once for each item of a list, or once for any other value that is true. An
    /// inverted section runs once if the value is false.
    private mutating func runSection(_ tag: Int, isInverted: Bool, body: Steps, depth: Int) throws {
        let value = try value(of: tag)
        guard value.isTruthy != isInverted else { return }
        let depth = try program.depth(inside: tag, from: depth)
        if isInverted { return try run(body, depth: depth) }

        contexts.append(value)
        if case .list(let items) = value {
            for item in items {
                contexts[contexts.count - 1] = item
                try countRun(of: tag)

                try run(body, depth: depth)
            }
        } else {
            try run(body, depth: depth)
        }
        contexts.removeLast()
    }

    /// Runs a partial, a parent or a block. Blocks that were given further out win over those given
    /// here.
    private mutating func place(_ steps: Steps, by tag: Int, depth: Int) throws {
        try countRun(of: tag)
        let outerIndent = indent
        let outerOverrides = overrides
        let placement = program.placements[tag]
        // Adding nothing would still copy these, hence the tests for emptiness.
        if let ownIndent = placement?.indent {
            if !ownIndent.isEmpty { indent += ownIndent }
        } else {
            isMidLine = true
        }
        if let ownOverrides = placement?.overrides, !ownOverrides.isEmpty {
            overrides.merge(ownOverrides) { outer, _ in outer }
        }

        try run(steps, depth: program.depth(inside: tag, from: depth))
        indent = outerIndent
        overrides = outerOverrides
        isMidLine = false
    }

    /// Lists and partials multiply, so a few short templates could otherwise run for years.
    private mutating func countRun(of tag: Int) throws {
        runCount += 1
        guard runCount > Limits.templateRuns || output.bytes.count > Limits.renderedBytes else {
            return
        }
        let limit =
            "\(Limits.templateRuns.withSeparators) repetitions or \(Limits.megabytes(Limits.renderedBytes))"
        throw Diagnostic(
            "the templates pass the limit of \(limit) on one page", at: program.tags[tag].span)
    }

    // MARK: Looking up names

    /// The first part of a dotted name is searched for in every context, and each later part only
    /// in the value before it. Any part of null is null.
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

    /// What an unknown name stands for: an error if the templates are strict, and otherwise null.
    private func unknown(
        _ name: TemplateName, among known: [String], at tag: Template.Tag
    ) throws -> TemplateValue {
        guard program.isStrict else { return .null }
        let choices = Set(known).sorted()
        throw Diagnostic.unknown("template value", name.text, among: choices, at: tag.span)
    }
}
