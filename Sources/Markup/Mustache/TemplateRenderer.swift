import Support

/// One run through a template. It is of no more use once it has thrown.
struct TemplateRenderer: ~Copyable {
    typealias Steps = TemplateProgram.Steps

    /// Stands in `outermostRead` for what no context holds, such as the indentation.
    private static var surroundings: Int { -1 }
    private static var usualDepth: Int { 12 }
    private static var usualBytes: Int { 16_384 }

    private let program: TemplateProgram
    /// The program's own.
    private let text: UnsafeBufferPointer<UInt8>
    /// The values that names are looked up in, innermost last.
    private var contexts: [TemplateValue]
    private var overrides: TemplateProgram.Overrides = [:]
    /// What the partials and blocks around this step put at the start of each line.
    private var indent: [UInt8] = []
    /// Set when a block starts in the middle of a line, so that its first line is not indented.
    private var isMidLine = false
    private var runCount = 0
    /// The lowest position in `contexts` that the output of a `ReusedValue` has depended on so far.
    /// A cell that reads only its own `text` can be kept, and one that reads its row's `isLarge` cannot.
    private var outermostRead = Int.max
    var output: ByteWriter

    init(_ program: TemplateProgram, text: UnsafeBufferPointer<UInt8>, contexts: [TemplateValue]) {
        self.program = program
        self.text = text
        self.contexts = contexts
        self.contexts.reserveCapacity(Self.usualDepth)
        output = ByteWriter(expecting: Self.usualBytes + (contexts.last?.markupCount ?? 0))
    }

    mutating func run(_ steps: Steps, depth: Int) throws {
        var next = steps.lowerBound
        while next < steps.upperBound {
            let step = program.steps[next]
            next += 1
            switch step {
            case .text(let range):
                output.append(UnsafeBufferPointer(rebasing: text[range]))
            case .lineStart:
                outermostRead = Self.surroundings
                if !isMidLine, !indent.isEmpty { output.append(indent) }
                isMidLine = false
            case .variable(let tag, let isEscaped):
                write(try value(of: tag), isEscaped: isEscaped)
            case .section(let tag, let isInverted, let end):
                try runSection(tag, isInverted: isInverted, body: next..<end, depth: depth)
                next = end
            case .include(let tag, let end):
                try place(program.steps(includedBy: tag), by: tag, depth: depth)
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
            if isEscaped { output.append(escaping: text) } else { output.append(text) }
        case .html(let html): output.append(html.bytes)
        case .flag(let flag): output.append(String(flag))
        case .null, .list, .object, .dictionary, .reused: break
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
                try countRun(of: tag)
                if case .reused(let reused) = item {
                    try run(body, for: reused, depth: depth)
                } else {
                    contexts[contexts.count - 1] = item
                    try run(body, depth: depth)
                }
            }
        } else {
            try run(body, depth: depth)
        }
        contexts.removeLast()
    }

    private mutating func run(_ body: Steps, for reused: ReusedValue, depth: Int) throws {
        if let known = reused.rendering, known.body == body.lowerBound {
            return output.append(known.bytes)
        }
        let (level, start, readBefore) = (contexts.count - 1, output.count, outermostRead)
        contexts[level] = reused.value
        outermostRead = level
        try run(body, depth: depth)
        if outermostRead == level {
            reused.rendering = .init(body: body.lowerBound, bytes: output.bytes(from: start))
        }
        outermostRead = min(outermostRead, readBefore)
    }

    /// Runs a partial, a parent or a block. Blocks that were given further out win over those given
    /// here.
    private mutating func place(_ steps: Steps, by tag: Int, depth: Int) throws {
        try countRun(of: tag)
        outermostRead = Self.surroundings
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
        guard runCount > Limits.templateRuns || output.count > Limits.renderedBytes else {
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
    private mutating func value(of tag: Int) throws -> TemplateValue {
        let path = program.paths[tag]
        guard let first = path.first else { return contexts.last ?? .null }
        guard var value = find(name(first)) else {
            return try unknown(first, among: contexts.flatMap(\.names), at: tag)
        }
        for part in path.dropFirst() {
            if case .null = value { break }
            value = try value[name(part)] ?? unknown(part, among: value.names, at: tag)
        }
        return value
    }

    private func name(_ part: Int) -> UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(rebasing: text[program.names[part]])
    }

    private mutating func find(_ name: UnsafeBufferPointer<UInt8>) -> TemplateValue? {
        for level in contexts.indices.reversed() {
            guard let value = contexts[level][name] else { continue }
            outermostRead = min(outermostRead, level)
            return value
        }
        outermostRead = Self.surroundings
        return nil
    }

    /// What an unknown name stands for: an error if the templates are strict, and otherwise null.
    private func unknown(_ part: Int, among known: [String], at tag: Int) throws -> TemplateValue {
        guard program.isStrict else { return .null }
        throw Diagnostic.unknown(
            "template value", String(decoding: name(part), as: UTF8.self),
            among: Set(known).sorted(), at: program.tags[tag].span)
    }
}
