import Support

/// Builds nodes from events, and refuses everything that YAML would quietly read as something else.
package struct YAMLParser {
    private var events: ArraySlice<YAMLEvent>
    private var anchors: [String: (node: YAMLNode, size: Int, height: Int)] = [:]
    private var size = 0
    private var deepest = 0

    /// The one document in a stretch of a file. An empty one is null.
    package static func parse(_ source: SourceSpan) throws -> YAMLNode {
        let events = try YAMLEvent.read(source)
        try checkAnchorsAreUsed(in: events)
        var parser = YAMLParser(events: events.dropFirst())
        let root = try parser.node(depth: 0) ?? YAMLNode(content: .null, span: source)
        if let second = parser.events.popFirst(), let rest = try parser.node(depth: 0) {
            if case .null = rest.content { return root }
            throw Diagnostic(
                "YAML ignores all that follows a second '---'", at: second.span,
                hint: "remove this line")
        }
        return root
    }

    static func tooDeep(at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            "this YAML is nested deeper than the limit of \(Limits.nesting) levels", at: span)
    }

    static func tooLarge(at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            "this YAML has more values than the limit of \(Limits.yamlNodes.withSeparators)",
            at: span)
    }

    /// `&Other Stories` is the text "Stories" with an anchor. One that no alias names was meant as text.
    private static func checkAnchorsAreUsed(in events: [YAMLEvent]) throws {
        let aliases = Set(
            events.compactMap { if case .alias(let name) = $0.kind { name } else { nil } })
        for event in events {
            guard case .scalar = event.kind, let anchor = event.anchor, !aliases.contains(anchor)
            else { continue }
            throw YAMLRepair.quoting(
                from: event.span, cause: "YAML drops a first word that starts with '&'")
        }
    }

    /// The next node, or nil at the end of a collection.
    private mutating func node(depth: Int) throws -> YAMLNode? {
        guard let event = events.first, event.kind != .end else { return nil }
        events.removeFirst()
        guard !event.hasTag else {
            throw YAMLRepair.quoting(
                from: event.span, cause: "YAML drops a leading '!', which would reverse a test")
        }
        let (sizeBefore, deepestBefore) = (size, deepest)
        (size, deepest) = (size + 1, depth)
        let node: YAMLNode
        switch event.kind {
        case .scalar(let text, let isQuoted):
            let isNull = !isQuoted && ["", "~", "null", "Null", "NULL"].contains(text)
            node = YAMLNode(
                content: isNull ? .null : .scalar(text, isQuoted: isQuoted), span: event.span)
        case .alias(let name):
            guard let target = anchors[name] else {
                throw YAMLRepair.quoting(
                    from: event.span, cause: "YAML takes a leading '*' for an alias")
            }
            node = target.node
            size = size + target.size
            deepest = depth + target.height
        default: node = try collection(event, depth: depth)
        }
        guard size <= Limits.yamlNodes else { throw Self.tooLarge(at: event.span) }
        guard deepest <= Limits.nesting else { throw Self.tooDeep(at: event.span) }
        if let anchor = event.anchor {
            anchors[anchor] = (node, size - sizeBefore, deepest - depth)
        }
        deepest = max(deepest, deepestBefore)
        return node
    }

    private mutating func collection(_ start: YAMLEvent, depth: Int) throws -> YAMLNode {
        var items: [YAMLNode] = []
        while let item = try node(depth: depth + 1) { items.append(item) }
        let end = max(start.span.range.upperBound, events.popFirst()?.span.range.upperBound ?? 0)
        let span = start.span.file.span(start.span.range.lowerBound..<end)
        for (first, second) in zip(items, items.dropFirst()) {
            try Self.checkNotOneNumber(first.span, second.span)
        }
        guard start.kind == .mappingStart else {
            return YAMLNode(content: .sequence(items), span: span)
        }

        var seen: Set<String> = []
        let entries = try stride(from: 0, to: items.count - 1, by: 2).map { index in
            guard case .scalar(let key, _) = items[index].content else {
                throw YAMLRepair.quoting(from: span, cause: "YAML takes this for keys and values")
            }
            guard seen.insert(key).inserted else {
                throw Diagnostic(
                    "the key \(key.quoted) is given twice", at: items[index].span,
                    hint: items[index + 1].isCollection
                        ? "remove this key, and move what it holds to the first"
                        : "keep one, or give it a list: \(key): [first, second]")
            }
            return (key: SourceText(key, at: items[index].span), value: items[index + 1])
        }
        return YAMLNode(content: .mapping(entries), span: span)
    }

    /// In brackets, `1,000` is two values.
    private static func checkNotOneNumber(_ first: SourceSpan, _ second: SourceSpan) throws {
        guard second.range.lowerBound == first.range.upperBound + 1,
            first.file.bytes[first.range.upperBound].is(",")
        else { return }
        let whole = first.file.bytes[first.range].drop { $0.is("-") }
        let rest = second.file.bytes[second.range]
        guard (1...3).contains(whole.count), whole.allSatisfy(\.isDigit),
            rest.prefix(while: \.isDigit).count == 3,
            rest.allSatisfy({ $0.isDigit || $0.is(".") })
        else { return }
        let line = first.line
        let before = first.file.text(in: line.range.lowerBound..<first.range.upperBound)
        let after = first.file.text(in: second.range.lowerBound..<line.range.upperBound)
        throw Diagnostic(
            "YAML reads this as two values",
            at: first.file.span(first.range.lowerBound..<second.range.upperBound),
            hint:
                "for one number write: \((before + after).trimmed)\nfor two, put a space after the comma"
        )
    }
}
