import Support

/// Nests a template's tokens into nodes.
///
/// A block is written in one template and shown in another, at a different indentation. So its
/// lines lose the indentation that they were written with here, and the renderer adds that of the
/// place where they are shown.
struct TemplateParser {
    private typealias Node = Template.Node

    /// What the tags around a token mean for it.
    private struct Scope {
        /// The innermost open tag. Nil at the top of the template.
        var opener: TemplateToken?
        /// The indentation of the enclosing block, which its lines lose.
        var outdent: [UInt8] = []
        var depth = 0

        func inside(_ opener: TemplateToken, outdent: [UInt8]? = nil) throws -> Scope {
            guard depth < Limits.nesting else {
                throw Diagnostic(
                    "this template is nested deeper than the limit of \(Limits.nesting) levels",
                    at: opener.span)
            }
            return Scope(opener: opener, outdent: outdent ?? self.outdent, depth: depth + 1)
        }

        func outdented(_ bytes: some Collection<UInt8>) -> [UInt8] {
            Array(bytes.dropFirst(bytes.commonPrefixLength(with: outdent)))
        }
    }

    private var tokens: ArraySlice<TemplateToken>

    /// Throws on a section that is never closed, or is closed by another name.
    static func nodes(from tokens: [TemplateToken]) throws -> [Template.Node] {
        var parser = TemplateParser(tokens: tokens[...])
        return try parser.body(of: Scope())
    }

    /// The nodes up to the tag that closes the scope.
    private mutating func body(of scope: Scope) throws -> [Node] {
        var nodes: [Node] = []
        while let token = tokens.popFirst() {
            // What follows the end of a block is on a line of the template that shows the block.
            let endsBlock = token.kind == .end && scope.opener?.kind == .block
            if token.startsLine, !endsBlock { nodes.append(.lineStart) }
            if token.kind == .end {
                try check(token, closes: scope)
                return nodes
            }
            try add(token, to: &nodes, in: scope)
        }
        guard let opener = scope.opener else { return nodes }
        throw Diagnostic(
            "this section is never closed", at: opener.span, hint: "add {{/\(opener.name)}}")
    }

    private func check(_ end: TemplateToken, closes scope: Scope) throws {
        guard scope.opener?.name != end.name else { return }
        throw Diagnostic(
            "this closes \(end.name.quoted), which is not the open section", at: end.span,
            hint: scope.opener.map { "close \($0.name.quoted) first" })
    }

    private mutating func add(_ token: TemplateToken, to nodes: inout [Node], in scope: Scope)
        throws
    {
        let indent = token.standaloneIndent.map(scope.outdented)
        switch token.kind {
        case .text:
            let text = token.startsLine ? scope.outdented(token.bytes) : Array(token.bytes)
            nodes.append(.text(text))
        case .variable, .unescapedVariable:
            nodes.append(.variable(token.tag, isEscaped: token.kind == .variable))
        case .section, .invertedSection:
            let body = try body(of: scope.inside(token))
            nodes.append(.section(token.tag, isInverted: token.kind == .invertedSection, body))
        case .partial:
            nodes.append(.include(token.tag, indent: indent, overrides: [:]))
        case .parent:
            let overrides = Self.blocks(in: try body(of: scope.inside(token)))
            nodes.append(.include(token.tag, indent: indent, overrides: overrides))
        case .block:
            try addBlock(token, to: &nodes, in: scope)
        case .end, .comment, .delimiters:
            break
        }
    }

    /// Inside a parent's tags only blocks count. Of two by one name, the last does.
    private static func blocks(in nodes: [Node]) -> [String: [Node]] {
        var blocks: [String: [Node]] = [:]
        for case .block(let tag, _, let body) in nodes { blocks[tag.name] = body }
        return blocks
    }

    // MARK: A block's indentation

    private mutating func addBlock(
        _ token: TemplateToken, to nodes: inout [Node], in scope: Scope
    ) throws {
        if let tagIndent = token.standaloneIndent {
            // The content starts on the next line, and is indented as that is.
            let indent = indentOfNextLine ?? tagIndent
            let body = try body(of: scope.inside(token, outdent: indent))
            nodes.append(.block(token.tag, indent: scope.outdented(indent), body))
        } else {
            // The content starts beside the tag, but may be shown where it starts a line.
            let indent = Self.takeIndent(from: &nodes)
            let body = try body(of: scope.inside(token))
            nodes.append(.block(token.tag, indent: indent, body.isEmpty ? [] : [.lineStart] + body))
        }
    }

    /// Nil if the block is empty.
    private var indentOfNextLine: [UInt8]? {
        guard let next = tokens.first, next.kind != .end else { return nil }
        if let indent = next.standaloneIndent { return indent }
        guard next.isText else { return [] }
        return Array(next.bytes.prefix { $0.is(" ") || $0.is("\t") })
    }

    /// If the line so far holds only white space, removes that from `nodes` and returns it.
    private static func takeIndent(from nodes: inout [Node]) -> [UInt8]? {
        guard case .text(let text) = nodes.last, text.allSatisfy(\.isSpace),
            case .lineStart = nodes.dropLast().last
        else { return nil }
        nodes.removeLast(2)
        return text
    }
}
