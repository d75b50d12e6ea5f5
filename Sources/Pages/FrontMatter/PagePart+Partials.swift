import Markup
import Support

/// A partial is rendered by itself and then set into its page, so the paragraphs around it need mending.
/// Text has its angle brackets escaped, so every `<p>` here is a tag.
extension [PagePart<BlockDefinition>] {
    private static let opening = [UInt8]("<p>".utf8)
    private static let closing = [UInt8]("</p>\n".utf8)

    /// One paragraph runs on in the text around it. Anything more interrupts the paragraph that it is in.
    mutating func insertPartial(_ partial: Self) {
        if let phrase = partial.insideOfOnlyParagraph {
            self += phrase
        } else if markup.isInParagraph {
            self +=
                [.html(HTML(trusted: Self.closing))] + partial + [
                    .html(HTML(trusted: Self.opening))
                ]
        } else {
            self += partial
        }
    }

    var withoutEmptyParagraphs: Self {
        var joined: Self = []
        for part in self {
            guard case .html(let html) = part, case .html(var before)? = joined.last else {
                joined.append(part)
                continue
            }
            before.append(html)
            joined[joined.count - 1] = .html(before)
        }
        return joined.map { part in
            guard case .html(let html) = part else { return part }
            return .html(
                HTML(
                    trusted: String(decoding: html.bytes, as: UTF8.self).replacing(
                        #/<p>\s*</p>/#, with: ""
                    ).utf8))
        }
    }

    private var markup: [UInt8] {
        flatMap { part -> [UInt8] in if case .html(let html) = part { html.bytes } else { [] } }
    }

    private var insideOfOnlyParagraph: Self? {
        let whole = markup
        guard whole.starts(with: Self.opening),
            whole.firstRange(ofBytes: Self.closing)?.upperBound == whole.count,
            allSatisfy({ $0.block == nil }), case .html(let head)? = first
        else { return nil }
        var inside = self
        inside[0] = .html(HTML(trusted: head.bytes.dropFirst(Self.opening.count)))
        guard case .html(let tail)? = inside.last else { return nil }
        inside[count - 1] = .html(HTML(trusted: tail.bytes.dropLast(Self.closing.count)))
        return inside
    }
}

extension [UInt8] {
    fileprivate var isInParagraph: Bool {
        ranges(of: "<p>".utf8).count > ranges(of: "</p>".utf8).count
    }
}
