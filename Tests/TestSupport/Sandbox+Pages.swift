import Foundation
import Support
import Testing

extension Sandbox {
    /// The small site with one page, `content/index.md`, and none of the built-in ones.
    static func withPage(_ frontMatter: String, _ body: String = "", settings: String = "") throws
        -> Sandbox
    {
        try small([
            "content/index.md": "---\n\(frontMatter)\n---\n\(body)",
            "expense-site.yml": "builtInPages: false\n" + settings,
        ])
    }

    /// Builds the site and returns one page's text.
    func built(_ page: String = "index.html", at location: SourceLocation = #_sourceLocation) throws
        -> String
    {
        try run("build", at: location)
        return try text(of: page)
    }

    /// Every `href` and `src` in the built pages that leads to no file, after the page that holds
    /// it.
    func brokenLinks() throws -> [String] {
        try contents().filter { $0.key.hasSuffix(".html") }.flatMap { page, _ in
            try links(in: page).filter { !((folder / "public" / page).parent / $0).isFile }.map {
                "\(page): \($0)"
            }
        }
    }

    /// The files that a built page names, as a browser would ask for them.
    func links(in page: String) throws -> [String] {
        let html = try read("public/" + page)
        return [" href=\"", " src=\""].flatMap { html.components(separatedBy: $0).dropFirst() }
            .map { String($0.prefix { !"\"#?".contains($0) }) }
            .filter { !$0.isEmpty && !$0.contains(":") }.map { $0.removingPercentEncoding ?? $0 }
    }
}

/// A fenced block, with its keys one to a line.
func block(_ name: String, _ keys: String...) -> String {
    (["```" + name] + keys + ["```\n"]).joined(separator: "\n")
}
