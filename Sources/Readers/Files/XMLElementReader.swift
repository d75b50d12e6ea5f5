import Foundation
import Support

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// An XML element, known by its name without a prefix.
struct Element {
    let name: String
    let attributes: [String: String]
    let line: Int
    var text = ""
    var children: [Element] = []

    func all(_ name: String) -> [Element] { children.filter { $0.name == name } }

    /// The first element down a path such as `BookgDt/Dt`.
    subscript(path: String) -> Element? {
        path.split(separator: "/").reduce(self as Element?) { element, name in
            element?.children.first { $0.name == name }
        }
    }

    /// The text at the first of the paths that has any.
    func text(at paths: String...) -> String? {
        paths.lazy.compactMap { self[$0]?.text.trimmed }.first { !$0.isEmpty }
    }
}

/// Reads XML one wanted element at a time, so that a large file is never a tree in memory.
final class XMLElementReader: NSObject, XMLParserDelegate {
    private let wanted: Set<String>
    private let handle: (Element) throws -> Void
    private var open: [Element] = []
    private var depth = 0
    private var hasClosedRoot = false
    private var failure: (any Error)?

    /// `text` is UTF-8, whatever its declaration says. Throws if it is cut off, ill-formed or has a DOCTYPE.
    static func read(_ text: [UInt8], wanted: Set<String>, handle: (Element) throws -> Void) throws
    {
        var body = text.drop { !$0.is("<") }
        if body.starts(with: "<?xml".utf8), let end = body.firstIndex(where: { $0.is(">") }) {
            body = body[(end + 1)...]
        }
        // A DOCTYPE can define entities that grow without end or name other files.
        guard
            !body.indices.contains(where: {
                body[$0].is("!") && body[$0...].starts(with: "!DOCTYPE".utf8)
            }),
            !body.contains(0)
        else {
            throw Diagnostic("it has a DOCTYPE or is not text, and no statement's XML is like that")
        }
        // libxml2 hands some faulty bytes on, and Foundation traps on them.
        guard String(validating: body, as: UTF8.self) != nil else {
            throw Diagnostic("its XML is not valid UTF-8", hint: "download it again")
        }
        try withoutActuallyEscaping(handle) { handle in
            let reader = XMLElementReader(wanted: wanted, handle: handle)
            let parser = XMLParser(data: Data(body))
            parser.delegate = reader
            // parse() returns true for a file that is cut off.
            let isParsed = withExtendedLifetime(reader) { parser.parse() }
            parser.delegate = nil
            if let failure = reader.failure { throw failure }
            guard isParsed, parser.parserError == nil, reader.hasClosedRoot else {
                throw Diagnostic(
                    "its XML is cut off or broken near line \(max(1, parser.lineNumber))",
                    hint: "download it again")
            }
        }
    }

    private init(wanted: Set<String>, handle: @escaping (Element) throws -> Void) {
        self.wanted = wanted
        self.handle = handle
    }

    private func stop(_ parser: XMLParser, _ error: any Error) {
        failure = failure ?? error
        parser.abortParsing()
    }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?,
        qualifiedName: String?,
        attributes: [String: String]
    ) {
        depth += 1
        guard depth <= Limits.nesting else {
            return stop(
                parser,
                Diagnostic("its XML is nested deeper than the limit of \(Limits.nesting) levels"))
        }
        let name = name.lastIndex(of: ":").map { String(name[$0...].dropFirst()) } ?? name
        if !open.isEmpty || wanted.contains(name) {
            open.append(Element(name: name, attributes: attributes, line: parser.lineNumber))
        }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        if !open.isEmpty { open[open.count - 1].text += text }
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
        self.parser(parser, foundCharacters: String(decoding: block, as: UTF8.self))
    }

    func parser(
        _ parser: XMLParser, didEndElement: String, namespaceURI: String?, qualifiedName: String?
    ) {
        depth -= 1
        hasClosedRoot = depth == 0
        guard failure == nil, let element = open.popLast() else { return }
        guard open.isEmpty else { return open[open.count - 1].children.append(element) }
        do { try handle(element) } catch { stop(parser, error) }
    }
}
