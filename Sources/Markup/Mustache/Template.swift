import Support

/// A parsed Mustache template: the core of the public specification, and inheritance.
///
/// A file goes through `TemplateScanner`, `StandaloneLines` and `TemplateParser` to become one of
/// these. A `TemplateSet` then turns its templates into a `TemplateProgram`, and renders that.
package struct Template: Sendable {
    /// The name in a tag, and where the tag was written.
    final class Tag: Sendable {
        let name: String
        /// The parts of a dotted name. Empty for `.`.
        let path: [String]
        let span: SourceSpan

        init(name: String, span: SourceSpan) {
            self.name = name
            self.span = span
            path = name.split(separator: ".").map(String.init)
        }
    }

    indirect enum Node: Sendable {
        case text([UInt8])
        /// Where a line starts, and so where the indentation of a partial or a block goes.
        case lineStart
        case variable(Tag, isEscaped: Bool)
        case section(Tag, isInverted: Bool, [Node])
        /// A partial, or a parent with the blocks that replace its own. `indent` is set if the tag
        /// has its line to itself.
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
        let tokens = StandaloneLines.trim(try TemplateScanner.tokens(of: file))
        nodes = try TemplateParser.nodes(from: tokens)
    }

    /// The partials and parents that this template names, with where it names them.
    package var includes: [SourceText] { Self.includes(in: nodes) }

    private static func includes(in nodes: [Node]) -> [SourceText] {
        var found: [SourceText] = []
        for node in nodes {
            switch node {
            case .section(_, _, let body), .block(_, _, let body):
                found += includes(in: body)
            case .include(let tag, _, let overrides):
                found.append(SourceText(tag.name, at: tag.span))
                for (_, body) in overrides.sorted(by: { $0.key < $1.key }) {
                    found += includes(in: body)
                }
            case .text, .lineStart, .variable:
                break
            }
        }
        return found
    }
}
