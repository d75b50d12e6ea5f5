import Support

/// An XML element with all that it holds, known by its name without a prefix.
struct Element {
    let name: String
    /// By their names as written, with any prefix.
    let attributes: [String: String]
    /// The line on which its start tag ends.
    let line: Int
    /// Its own text, without that of its children.
    var text = ""
    var children: [Element] = []

    /// An attribute by its name without a prefix.
    func attribute(_ name: String) -> String? {
        attributes[name] ?? attributes.first { $0.key.hasSuffix(":" + name) }?.value
    }

    /// Its children of that name.
    func all(_ name: String) -> [Element] { children.filter { $0.name == name } }

    /// The first element down a path such as `BookgDt/Dt`.
    subscript(path: String) -> Element? {
        var reached = self
        for name in path.split(separator: "/") {
            guard let child = reached.children.first(where: { $0.name == name }) else { return nil }
            reached = child
        }
        return reached
    }

    /// The trimmed text at the first of the paths that has any.
    func text(at paths: String...) -> String? {
        for path in paths {
            if let text = self[path]?.text.trimmed, !text.isEmpty { return text }
        }
        return nil
    }
}
