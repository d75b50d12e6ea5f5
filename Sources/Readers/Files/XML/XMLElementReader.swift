import Support

/// Reads XML one wanted element at a time, so that a large file is never a tree in memory.
struct XMLElementReader {
    private let wanted: Set<String>
    private let inline: [String: String]
    /// The wanted element that is being read, and those inside it that have not ended yet.
    private var unfinished: [Element] = []
    private var depth = 0
    /// How many elements the wanted one has so far.
    private var size = 0

    private static var notAStatement: Diagnostic {
        Diagnostic("it has a DOCTYPE or is not text, and no statement's XML is like that")
    }

    /// Calls `handle` with each outermost element that has a wanted name. `text` is UTF-8, whatever
    /// its declaration says. Throws if it is cut off, ill-formed, too deep or has a DOCTYPE, which
    /// may be after some elements have been handled.
    ///
    /// `enter` is given the start of each element outside the wanted ones. An `inline` element is no
    /// child: the text given for its name, and then its own, join that of its parent.
    static func read(
        _ text: [UInt8], wanted: Set<String>, inline: [String: String] = [:],
        handle: (Element) throws -> Void,
        enter: (Element) throws -> Void = { _ in }
    ) throws {
        let body = withoutDeclaration(text)
        guard !body.contains(0) else { throw notAStatement }
        guard String(validating: body, as: UTF8.self) != nil else {
            throw Diagnostic("its XML is not valid UTF-8", hint: "download it again")
        }
        var reader = XMLElementReader(wanted: wanted, inline: inline)
        try XMLStream.read(body) { event in
            if let element = try reader.take(event) { try handle(element) }
            if case .start(let element) = event, reader.unfinished.isEmpty { try enter(element) }
        }
    }

    /// The declaration may name an encoding that the text has been converted from.
    private static func withoutDeclaration(_ text: [UInt8]) -> ArraySlice<UInt8> {
        let markup = text.drop { !$0.is("<") }
        guard markup.starts(with: "<?xml".utf8), let end = markup.firstIndex(where: { $0.is(">") })
        else { return markup }
        return markup[(end + 1)...]
    }

    /// Returns the wanted element that `event` completes, if it completes one.
    private mutating func take(_ event: XMLStream.Event) throws -> Element? {
        switch event {
        case .start(let element):
            try start(element)
        case .text(let text):
            if !unfinished.isEmpty { unfinished[unfinished.count - 1].text += text }
        case .end:
            return endElement()
        case .doctype:
            // A DOCTYPE can define entities that grow without end or name other files.
            throw Self.notAStatement
        case .fault(let line):
            throw Diagnostic(
                "its XML is cut off or broken near line \(line)", hint: "download it again")
        }
        return nil
    }

    private mutating func start(_ element: Element) throws {
        depth += 1
        guard depth <= Limits.nesting else {
            throw Diagnostic("its XML is nested deeper than the limit of \(Limits.nesting) levels")
        }
        size = unfinished.isEmpty ? 0 : size + 1
        guard size <= Limits.elementsInRow else {
            throw Diagnostic(
                "one of its rows has more than the limit of \(Limits.elementsInRow.withSeparators) XML elements"
            )
        }
        if !unfinished.isEmpty || wanted.contains(element.name) { unfinished.append(element) }
    }

    private mutating func endElement() -> Element? {
        depth -= 1
        guard let element = unfinished.popLast() else { return nil }
        if unfinished.isEmpty { return element }
        if let start = inline[element.name] {
            unfinished[unfinished.count - 1].text += start + element.text
        } else {
            unfinished[unfinished.count - 1].children.append(element)
        }
        return nil
    }
}
