import Support

/// A page cut in two: the YAML between its `---` lines, and the Markdown after them.
struct FrontMatter {
    let yaml: SourceSpan
    let body: SourceSpan

    /// Blank lines may come first. Throws where front matter was clearly meant but would be shown
    /// as text, which the page's `keys` help to tell.
    init(of file: SourceFile, keys: [String], log: DiagnosticLog) throws {
        let firstByte = file.bytes.firstIndex { !$0.isSpace } ?? 0
        let opening = file.span(file.lineRange(containing: firstByte))
        guard Self.isFence(opening.text) else {
            try Self.checkIsProse(opening, keys: keys)
            yaml = file.span(0..<0)
            body = file.whole
            return
        }
        let start = min(opening.range.upperBound + 1, file.bytes.count)
        guard let closing = Self.closingLine(in: file, from: start) else {
            throw Diagnostic(
                "this front matter is never closed", at: opening, hint: "end it with a line of ---")
        }
        yaml = file.span(start..<closing.lowerBound)
        body = file.span(closing.upperBound + 1..<file.bytes.count + 1)
        if yaml.text.trimmed.isEmpty, Self.starts(body.text.trimmed, withOneOf: keys) {
            log.warn(
                "this ends the front matter, so the keys below it show as text",
                at: file.span(closing), hint: "remove this line")
        }
    }

    /// Word processors turn hyphens into dashes, and other generators fence with `+++`.
    private static func checkIsProse(_ firstLine: SourceSpan, keys: [String]) throws {
        let text = firstLine.text.trimmed
        let isMangledFence = text == "+++" || (text.count > 1 && text.allSatisfy("-–—".contains))
        guard isMangledFence || starts(text, withOneOf: keys) else { return }
        throw Diagnostic(
            "front matter must be YAML between two lines of three plain hyphens", at: firstLine,
            hint: "put a line of --- above and below it")
    }

    private static func closingLine(in file: SourceFile, from start: Int) -> Range<Int>? {
        var position = start
        while position < file.bytes.count {
            let line = file.lineRange(containing: position)
            let text = file.text(in: line)
            // An indented fence is part of a value that runs over several lines.
            let isIndented = file.bytes[position].is(" ")
            if !isIndented, isFence(text) || text.trimmed == "..." { return line }
            position = line.upperBound + 1
        }
        return nil
    }

    private static func isFence(_ line: String) -> Bool {
        line.trimmed.count >= 3 && line.trimmed.allSatisfy { $0 == "-" }
    }

    private static func starts(_ text: String, withOneOf keys: [String]) -> Bool {
        keys.contains { text.hasPrefix($0 + ": ") }
    }
}
