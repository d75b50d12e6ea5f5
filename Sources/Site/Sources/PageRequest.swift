import Support

/// One page of a site, as a command names it.
package struct PageRequest: Sendable {
    let name: String
    /// The paths in the site that it may mean.
    let paths: [String]

    /// `name` is the page's path in the site or in `content/`, with or without an extension, or that of a
    /// file which the shell has completed.
    package init(named name: String, in site: Site) {
        var names = [name]
        let file = site.workingFolder / name
        if let folder = [site.settings.content, site.settings.output].first(where: {
            $0.contains(file)
        }) {
            names.append(file.relative(to: folder))
        }
        self.name = name
        paths = names.map { name in
            let path = Path.split(name).joined(separator: "/")
            if path.hasSuffix(".html") { return path }
            return (path.hasSuffix(".md") ? String(path.dropLast(".md".count)) : path) + ".html"
        }
    }

    /// Of the Markdown files with these names, the one that a page comes from: its own, or else the
    /// nearest whose `each` could make it.
    static func source(of path: String, among names: some Collection<String>) -> String? {
        names.filter { path == $0 + ".html" || path.hasPrefix($0 + "/") }.max {
            $0.count < $1.count
        }
    }
}
