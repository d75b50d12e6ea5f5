import Support

/// A parsed Mustache template: the core of the public specification, and inheritance.
package struct Template: Sendable {
    final class Tag: Sendable {
        let name: String
        /// The parts of a dotted name. Empty for `.`.
        let path: [TemplateName]
        let span: SourceSpan

        init(name: String, span: SourceSpan) {
            self.name = name
            self.span = span
            path = name.split(separator: ".").map { TemplateName(stringLiteral: String($0)) }
        }

        /// The depth inside this tag. Throws past the limit, as a template that includes itself does.
        func depth(inside outer: Int) throws -> Int {
            guard outer < Limits.nesting else {
                throw Diagnostic(
                    "templates are nested deeper than the limit of \(Limits.nesting) levels",
                    at: span,
                    hint: "does a template include itself, or one that leads back to it?")
            }
            return outer + 1
        }
    }

    indirect enum Node: Sendable {
        case text([UInt8])
        /// Where a line starts, and so where the indentation of a partial or a block goes.
        case lineStart
        case variable(Tag, isEscaped: Bool)
        case section(Tag, isInverted: Bool, [Node])
        /// A partial, or a parent with the blocks that replace its own.
        case include(Tag, indent: [UInt8]?, overrides: [String: [Node]])
        /// `indent` is set if the block's content starts a line.
        case block(Tag, indent: [UInt8]?, [Node])
    }

    let nodes: [Node]

    init(nodes: [Node]) {
        self.nodes = nodes
    }

    /// Throws on an unclosed or mismatched tag.
    package init(_ file: SourceFile) throws {
        var parser = Parser(tokens: try TemplateScanner.tokens(of: file)[...])
        nodes = try parser.nodes(closing: nil, outdent: [], depth: 0)
    }

    /// The partials and parents that this template names, with where it names them.
    package var includes: [SourceText] { Self.includes(in: nodes) }

    private static func includes(in nodes: [Node]) -> [SourceText] {
        nodes.flatMap { node -> [SourceText] in
            switch node {
            case .section(_, _, let inner), .block(_, _, let inner): includes(in: inner)
            case .include(let tag, _, let overrides):
                [SourceText(tag.name, at: tag.span)]
                    + overrides.sorted { $0.key < $1.key }.flatMap { includes(in: $0.value) }
            default: []
            }
        }
    }

    private struct Parser {
        var tokens: ArraySlice<TemplateToken>

        /// `outdent` is the indentation of the enclosing block, which its lines lose.
        mutating func nodes(closing opener: TemplateToken?, outdent: [UInt8], depth: Int) throws
            -> [Node]
        {
            guard depth <= Limits.nesting else {
                throw Diagnostic(
                    "this template is nested deeper than the limit of \(Limits.nesting) levels",
                    at: opener?.span)
            }
            func outdented(_ bytes: some Collection<UInt8>) -> [UInt8] {
                Array(bytes.dropFirst(zip(bytes, outdent).prefix { $0 == $1 }.count))
            }
            var nodes: [Node] = []
            while let token = tokens.popFirst() {
                let tag = Tag(name: token.name, span: token.span)
                if token.startsLine, token.sigil != "/" || opener?.sigil != "$" {
                    nodes.append(.lineStart)
                }
                switch token.sigil {
                case " ":
                    nodes.append(
                        .text(token.startsLine ? outdented(token.bytes) : Array(token.bytes)))
                case nil, "&", "{": nodes.append(.variable(tag, isEscaped: token.sigil == nil))
                case "#", "^":
                    let inner = try self.nodes(closing: token, outdent: outdent, depth: depth + 1)
                    nodes.append(.section(tag, isInverted: token.sigil == "^", inner))
                case ">":
                    nodes.append(
                        .include(tag, indent: token.standaloneIndent.map(outdented), overrides: [:])
                    )
                case "<":
                    var overrides: [String: [Node]] = [:]
                    for case .block(let block, _, let inner) in try self.nodes(
                        closing: token, outdent: outdent, depth: depth + 1)
                    {
                        overrides[block.name] = inner
                    }
                    nodes.append(
                        .include(
                            tag, indent: token.standaloneIndent.map(outdented), overrides: overrides
                        ))
                case "$":
                    let own = token.standaloneIndent.map { indentOfNextLine ?? $0 }
                    var indent = own.map(outdented)
                    // A block that has only white space before it on its line takes that as its indentation.
                    if own == nil, nodes.count >= 2,
                        case (.lineStart, .text(let before)) = (
                            nodes[nodes.count - 2], nodes[nodes.count - 1]
                        ),
                        before.allSatisfy(\.isSpace)
                    {
                        nodes.removeLast(2)
                        indent = before
                    }
                    var inner = try self.nodes(
                        closing: token, outdent: own ?? outdent, depth: depth + 1)
                    if own == nil, !inner.isEmpty { inner.insert(.lineStart, at: 0) }
                    nodes.append(.block(tag, indent: indent, inner))
                case "/":
                    guard opener?.name == token.name else {
                        throw Diagnostic(
                            "this closes \(token.name.quoted), which is not the open section",
                            at: token.span,
                            hint: opener.map { "close \($0.name.quoted) first" })
                    }
                    return nodes
                default: break
                }
            }
            guard let opener else { return nodes }
            throw Diagnostic(
                "this section is never closed", at: opener.span, hint: "add {{/\(opener.name)}}")
        }

        private var indentOfNextLine: [UInt8]? {
            guard let next = tokens.first, next.sigil != "/" else { return nil }
            return next.standaloneIndent
                ?? (next.isText ? Array(next.bytes.prefix { $0.is(" ") || $0.is("\t") }) : [])
        }
    }
}
