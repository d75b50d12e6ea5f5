import Markup
import Support

/// Reads a page's Markdown into its parts, with its partials in place. A faulty block or inclusion is
/// logged and left out.
struct BodyReader {
    typealias Parts = [PagePart<BlockDefinition>]

    private let partials: Partials
    private let log: DiagnosticLog
    /// One for each inclusion.
    private(set) var includedFiles: [SourceFile] = []

    init(partials: Partials, log: DiagnosticLog) {
        self.partials = partials
        self.log = log
    }

    /// `names` are those of the page and of the partials on the way to this text.
    mutating func parts(of body: SourceSpan, within names: [String]) throws -> Parts {
        let name = names.last ?? ""
        var parts: Parts = []
        for part in try MarkdownDocument(body, blockNames: BlockTypes.names, log: log).parts {
            switch part {
            case .html(let html):
                parts.append(.html(html))
            case .value(let tag) where tag.text.hasPrefix(">"):
                let included = log.attempt { try include(tag, within: names) }
                parts.insertPartial(included ?? [])
            case .value(let value):
                parts.append(.value(value))
            case .link(let attribute, let target):
                parts.append(.link(TextLink(attribute: attribute, target: target, base: name)))
            case .block(let fence, let body):
                guard
                    let block = log.attempt({
                        try BlockDefinition(fence: fence, body: body, log: log)
                    })
                else { continue }
                parts.append(.block(block))
            }
        }
        return includedFiles.isEmpty ? parts : parts.withoutEmptyParagraphs
    }

    private mutating func include(_ tag: SourceText, within names: [String]) throws -> Parts {
        let (name, file) = try partials.partial(for: tag, in: names.last ?? "")
        guard !names.contains(name) else {
            throw Diagnostic("these partials include each other in a circle", at: tag.span)
        }
        guard includedFiles.count < Limits.inclusions, names.count < Limits.inclusionDepth else {
            throw Diagnostic(
                "this is past the limit of \(Limits.inclusions.withSeparators) inclusions in a page, \(Limits.inclusionDepth) deep",
                at: tag.span)
        }
        includedFiles.append(file)
        let sides = try FrontMatter(of: file, keys: [], log: log)
        guard sides.yaml.text.trimmed.isEmpty else {
            throw Diagnostic(
                "a partial has no front matter", at: sides.yaml,
                hint: "it takes the rows and values of the page that includes it")
        }
        return try parts(of: sides.body, within: names + [name])
    }
}
