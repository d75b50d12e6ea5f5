import Support

enum FrontMatter {
    /// The YAML between the `---` lines, and the Markdown after them. Blank lines may come first.
    /// Throws where front matter was clearly meant but would be shown as text.
    static func split(_ file: SourceFile, keys: [String], log: DiagnosticLog) throws -> (
        yaml: SourceSpan, body: SourceSpan
    ) {
        func startsWithKey(_ text: String) -> Bool { keys.contains { text.hasPrefix($0 + ": ") } }
        let bytes = file.bytes
        let opening = file.span(file.lineRange(containing: bytes.firstIndex { !$0.isSpace } ?? 0))
        guard isFence(opening.text) else {
            let first = opening.text.trimmed
            let isMangledFence =
                first == "+++" || (first.count > 1 && first.allSatisfy("-–—".contains))
            if isMangledFence || startsWithKey(first) {
                throw Diagnostic(
                    "front matter must be YAML between two lines of three plain hyphens",
                    at: opening,
                    hint: "put a line of --- above and below it")
            }
            return (file.span(0..<0), file.whole)
        }
        let start = min(opening.range.upperBound + 1, bytes.count)
        var position = start
        while position < bytes.count {
            let line = file.lineRange(containing: position)
            let text = file.text(in: line)
            if bytes[position] != 0x20, isFence(text) || text.trimmed == "..." {
                let yaml = file.span(start..<position)
                let body = file.span(line.upperBound + 1..<bytes.count + 1)
                if yaml.text.trimmed.isEmpty, startsWithKey(body.text.trimmed) {
                    log.warn(
                        "this ends the front matter, so the keys below it show as text",
                        at: file.span(line),
                        hint: "remove this line"
                    )
                }
                return (yaml, body)
            }
            position = line.upperBound + 1
        }
        throw Diagnostic(
            "this front matter is never closed", at: opening, hint: "end it with a line of ---")
    }

    private static func isFence(_ line: String) -> Bool {
        line.trimmed.count >= 3 && line.trimmed.allSatisfy { $0 == "-" }
    }
}
