import Support

/// Builds nodes from events, and refuses everything that YAML would quietly read as something else.
package struct YAMLParser {
    /// A node with what it counts for against the limits. An alias counts for all that it stands
    /// for, or a few lines of them could stand for billions of values.
    private struct Subtree {
        let node: YAMLNode
        /// The values in it, itself included.
        var size = 1
        /// Of all its texts.
        var bytes = 0
        /// The levels below it.
        var height = 0
    }

    private static let spellingsOfNull = ["", "~", "null", "Null", "NULL"]

    private var events: ArraySlice<YAMLEvent>
    private var anchors: [String: Subtree] = [:]
    private var valuesSoFar = 0

    /// The one document in a stretch of a file. An empty one is null.
    package static func parse(_ source: SourceSpan) throws -> YAMLNode {
        let events = try LibYAML.events(in: source)
        try checkAnchorsAreUsed(in: events)
        // The first event starts the document.
        var parser = YAMLParser(events: events.dropFirst())
        let root = try parser.next(depth: 0)?.node ?? YAMLNode(content: .null, span: source)
        try parser.checkNoSecondDocument()
        return root
    }

    /// The next value, or nil at the end of a collection.
    private mutating func next(depth: Int) throws -> Subtree? {
        guard let event = events.first, event.kind != .end else { return nil }
        events.removeFirst()
        guard !event.hasTag else {
            throw YAMLRepair.quoting(
                from: event.span, cause: "YAML drops a leading '!', which would reverse a test")
        }

        let valuesBefore = valuesSoFar
        valuesSoFar += 1
        let subtree =
            switch event.kind {
            case .scalar(let text, let isQuoted):
                Self.scalar(text, isQuoted: isQuoted, at: event.span)
            case .alias(let name): try alias(name, at: event.span)
            default: try collection(startedBy: event, depth: depth)
            }
        valuesSoFar = valuesBefore + subtree.size

        guard valuesSoFar <= Limits.yamlNodes else { throw Self.tooLarge(at: event.span) }
        guard subtree.bytes <= Limits.yamlBytes else {
            throw Diagnostic(
                "with its aliases, this YAML is larger than the limit of \(Limits.megabytes(Limits.yamlBytes))",
                at: event.span)
        }
        guard depth + subtree.height <= Limits.nesting else { throw Self.tooDeep(at: event.span) }
        if let anchor = event.anchor { anchors[anchor] = subtree }
        return subtree
    }

    private static func scalar(_ text: String, isQuoted: Bool, at span: SourceSpan) -> Subtree {
        let isNull = !isQuoted && spellingsOfNull.contains(text)
        let content: YAMLNode.Content = isNull ? .null : .scalar(text, isQuoted: isQuoted)
        return Subtree(node: YAMLNode(content: content, span: span), bytes: text.utf8.count)
    }

    private func alias(_ name: String, at span: SourceSpan) throws -> Subtree {
        guard let target = anchors[name] else {
            throw YAMLRepair.quoting(from: span, cause: "YAML takes a leading '*' for an alias")
        }
        return Subtree(
            node: target.node, size: 1 + target.size, bytes: target.bytes, height: target.height)
    }

    private mutating func collection(startedBy start: YAMLEvent, depth: Int) throws -> Subtree {
        var items: [YAMLNode] = []
        var size = 1
        var bytes = 0
        var height = 0
        while let item = try next(depth: depth + 1) {
            items.append(item.node)
            size += item.size
            bytes += item.bytes
            height = max(height, 1 + item.height)
        }
        for (first, second) in zip(items, items.dropFirst()) {
            try Self.checkNotOneNumber(first.span, second.span)
        }

        let closing = events.popFirst() ?? start
        let end = max(start.span.range.upperBound, closing.span.range.upperBound)
        let span = start.span.file.span(start.span.range.lowerBound..<end)
        let content: YAMLNode.Content =
            start.kind == .mappingStart
            ? .mapping(try Self.entries(from: items, at: span)) : .sequence(items)
        return Subtree(
            node: YAMLNode(content: content, span: span), size: size, bytes: bytes, height: height)
    }

    /// A mapping's `items` are its keys and values by turns.
    private static func entries(
        from items: [YAMLNode], at span: SourceSpan
    ) throws -> [YAMLNode.Entry] {
        var entries: [YAMLNode.Entry] = []
        var seen: Set<String> = []
        var rest = items[...]
        while let key = rest.popFirst(), let value = rest.popFirst() {
            guard case .scalar(let name, _) = key.content else {
                throw YAMLRepair.quoting(from: span, cause: "YAML takes this for keys and values")
            }
            guard seen.insert(name).inserted else {
                let hint =
                    value.isCollection
                    ? "remove this key, and move what it holds to the first"
                    : "keep one, or give it a list: \(name): [first, second]"
                throw Diagnostic("the key \(name.quoted) is given twice", at: key.span, hint: hint)
            }
            entries.append(YAMLNode.Entry(key: SourceText(name, at: key.span), value: value))
        }
        return entries
    }
}

// MARK: What is refused

extension YAMLParser {
    static func tooDeep(at span: SourceSpan) -> Diagnostic {
        let limit = Limits.nesting
        return Diagnostic("this YAML is nested deeper than the limit of \(limit) levels", at: span)
    }

    static func tooLarge(at span: SourceSpan) -> Diagnostic {
        let limit = Limits.yamlNodes.withSeparators
        return Diagnostic("this YAML has more values than the limit of \(limit)", at: span)
    }

    /// A `---` with nothing after it does no harm.
    private mutating func checkNoSecondDocument() throws {
        guard let start = events.popFirst(), let second = try next(depth: 0) else { return }
        if case .null = second.node.content { return }
        throw Diagnostic(
            "YAML ignores all that follows a second '---'", at: start.span,
            hint: "remove this line")
    }

    /// `&Other Stories` is the text "Stories" with an anchor. One that no alias names was meant as
    /// text.
    private static func checkAnchorsAreUsed(in events: [YAMLEvent]) throws {
        var aliases: Set<String> = []
        for event in events {
            if case .alias(let name) = event.kind { aliases.insert(name) }
        }
        for event in events {
            guard case .scalar = event.kind, let anchor = event.anchor else { continue }
            if aliases.contains(anchor) { continue }
            throw YAMLRepair.quoting(
                from: event.span, cause: "YAML drops a first word that starts with '&'")
        }
    }

    /// In brackets, `1,000` is two values. They are taken for one number if only a comma parts
    /// them, with up to three digits before it and exactly three after.
    private static func checkNotOneNumber(_ first: SourceSpan, _ second: SourceSpan) throws {
        let file = first.file
        let comma = first.range.upperBound
        guard second.range.lowerBound == comma + 1, file.bytes[comma].is(",") else { return }

        let thousands = first.bytes.drop { $0.is("-") }
        guard (1...3).contains(thousands.count), thousands.allSatisfy(\.isDigit) else { return }
        guard second.bytes.prefix(while: \.isDigit).count == 3,
            second.bytes.allSatisfy({ $0.isDigit || $0.is(".") })
        else { return }

        let line = first.line.range
        let withoutComma =
            file.text(in: line.lowerBound..<comma) + file.text(in: (comma + 1)..<line.upperBound)
        throw Diagnostic(
            "YAML reads this as two values",
            at: file.span(first.range.lowerBound..<second.range.upperBound),
            hint: """
                for one number write: \(withoutComma.trimmed)
                for two, put a space after the comma
                """)
    }
}
