import Support

/// Writes phrases into a template in place of the variables that name them. This happens once, so
/// a phrase costs nothing to render, and the page's script gets row templates that hold their
/// words.
package struct PhraseInliner {
    private let phrase: (_ variable: SourceText) throws -> Phrase?

    /// `phrase` returns nil for an ordinary variable.
    package init(phrase: @escaping (_ variable: SourceText) throws -> Phrase?) {
        self.phrase = phrase
    }

    /// Each gap of a phrase becomes a variable, which is looked up where the phrase stands.
    package func inline(into template: Template) throws -> Template {
        Template(nodes: try inline(into: template.nodes))
    }

    private func inline(into nodes: [Template.Node]) throws -> [Template.Node] {
        var result: [Template.Node] = []
        for node in try nodes.flatMap(replacement) {
            if case .text(let text) = node, case .text(let before) = result.last {
                result[result.count - 1] = .text(before + text)
            } else {
                result.append(node)
            }
        }
        return result
    }

    private func replacement(for node: Template.Node) throws -> [Template.Node] {
        switch node {
        case .text, .lineStart:
            return [node]
        case .section(let tag, let isInverted, let body):
            return [.section(tag, isInverted: isInverted, try inline(into: body))]
        case .block(let tag, let indent, let body):
            return [.block(tag, indent: indent, try inline(into: body))]
        case .include(let tag, let indent, let overrides):
            let inlined = try overrides.mapValues { try inline(into: $0) }
            return [.include(tag, indent: indent, overrides: inlined)]
        case .variable(let tag, _):
            guard let phrase = try phrase(SourceText(tag.name, at: tag.span)) else { return [node] }
            return phrase.parts.map { part in
                switch part {
                case .text(let text): .text(Self.escaped(text))
                case .gap(let name):
                    .variable(Template.Tag(name: name, span: tag.span), isEscaped: true)
                }
            }
        }
    }

    /// Safe in an element and between double quotes. Apostrophes stay, as they do in the rest of a
    /// template's own text.
    private static func escaped(_ text: String) -> [UInt8] {
        let pieces = text.utf8.split(separator: UInt8(ascii: "'"), omittingEmptySubsequences: false)
        let escapedPieces = pieces.map { piece in
            var html = HTML()
            html.append(text: String(decoding: piece, as: UTF8.self))
            return html.bytes
        }
        return Array(escapedPieces.joined(separator: [UInt8(ascii: "'")]))
    }
}
