import Markup
import Support

/// Reads a page's Markdown into its parts. A faulty value or block is logged and left out.
struct BodyReader {
    /// Whether the page has `each`, without which there is no `{{value}}`.
    let hasEach: Bool
    let log: DiagnosticLog

    func parts(of body: SourceSpan) throws -> [PagePart<BlockDefinition>] {
        let document = try MarkdownDocument(body, blockNames: BlockTypes.names, log: log)
        return document.parts.compactMap { part in
            switch part {
            case .html(let html):
                .html(html)
            case .value(let name):
                log.attempt { .value(try value(named: name)) }
            case .link(let attribute, let target):
                .link(TextLink(attribute: attribute, target: target))
            case .block(let name, let body):
                log.attempt { .block(try BlockDefinition(fence: name, body: body, log: log)) }
            }
        }
    }

    /// Logs each `{{name}}` in a title or a description that stands for nothing.
    func checkValues(in heading: SourceText) {
        _ = MarkdownDocument.replacingValues(heading.text) { name, _ in
            log.attempt { try value(named: SourceText(name, at: heading.span)) }
            return []
        }
    }

    private func value(named name: SourceText) throws -> TextValue {
        let value: TextValue = try name.choice("value")
        guard hasEach || value != .value else {
            throw Diagnostic("{{value}} exists only on a page that has 'each'", at: name.span)
        }
        return value
    }
}
