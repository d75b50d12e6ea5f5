import Markup
import Support

/// A link or an image in a page's text that points into the site.
struct TextLink: Sendable {
    /// `href` or `src`.
    let attribute: String
    let target: SourceText
    /// The name of the page or partial that holds it, which a relative link starts from.
    let base: String
}

/// A piece of a page's body. `Fence` is a block, first as it was written and later as it is
/// planned.
enum PagePart<Fence: Sendable>: Sendable {
    case html(HTML)
    /// `{{name}}`.
    case value(SourceText)
    case link(TextLink)
    case block(Fence)

    var block: Fence? { if case .block(let block) = self { block } else { nil } }
    var link: TextLink? { if case .link(let link) = self { link } else { nil } }
    var valueName: SourceText? { if case .value(let name) = self { name } else { nil } }

    /// This part with its block replaced. Nil if `transform` drops the block.
    func mapBlock<Other>(_ transform: (Fence) throws -> Other?) rethrows -> PagePart<Other>? {
        switch self {
        case .html(let html): .html(html)
        case .value(let value): .value(value)
        case .link(let link): .link(link)
        case .block(let block): try transform(block).map { .block($0) }
        }
    }
}
