import Foundation
import Ledger
import Support

/// A link as a page wrote it, seen from the top of the site.
package struct LinkTarget {
    /// Nil if the link climbs out of the site. A folder stands for its `index.html`.
    package let path: String?
    /// The `?` or `#` part, as written.
    let suffix: String

    /// `page` is the name of the page that holds the link, such as `tax/2025`.
    package init(_ link: String, from page: String) {
        let written = String(link.prefix { $0 != "#" && $0 != "?" })
        suffix = String(link.dropFirst(written.count))
        path = Self.resolve(written, from: page)
    }

    private static func resolve(_ written: String, from page: String) -> String? {
        var steps = written.hasPrefix("/") ? [] : Array(Path.split(page).dropLast())
        let decoded = written.removingPercentEncoding ?? written
        for step in Path.split(decoded.normalized) {
            if step != ".." {
                steps.append(step)
            } else if steps.popLast() == nil {
                return nil
            }
        }
        if written.hasSuffix("/") || steps.isEmpty { steps.append("index.html") }
        return steps.joined(separator: "/")
    }

    var namesMarkdown: Bool { path?.lowercased().hasSuffix(".md") == true }

    /// Where the link leads in the output, in which a Markdown file has become a page.
    var outputPath: String? {
        guard let path, namesMarkdown else { return path }
        return path.dropLast(".md".count) + ".html"
    }
}
