import CLibXML2
import Support

/// Turns a web page into events with libxml2's forgiving parser, which closes what the page leaves
/// open. It builds no tree, and reaches no file or network.
final class HTMLStream {
    enum Event {
        /// Names are in small letters.
        case start(String, attributes: [String: String])
        case text(String)
        case end(String)
    }

    /// Each end tag searches all that is open, so time would grow with the square of the depth.
    private static let mostOpenElements = 2000

    private let handle: (Event) throws -> Void
    private var parser: htmlParserCtxtPtr?
    private var depth = 0
    /// No Swift error can pass through libxml2, so the first waits here until it returns.
    private var failure: (any Error)?

    /// Calls `handle` with each event of a UTF-8 text, whatever encoding it claims.
    static func read(_ text: [UInt8], handle: (Event) throws -> Void) throws {
        try withoutActuallyEscaping(handle) { handle in
            try text.withUnsafeBytes { try HTMLStream(handle: handle).parse($0) }
        }
    }

    private init(handle: @escaping (Event) throws -> Void) {
        self.handle = handle
    }

    private func parse(_ text: UnsafeRawBufferPointer) throws {
        xmlInitParser()
        parser = htmlCreateMemoryParserCtxt(
            text.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: text.count))
        guard let parser else { throw Diagnostic("there is not enough memory to read HTML") }
        defer { htmlFreeParserCtxt(parser) }
        parser.pointee.sax.pointee = Self.callbacks()
        parser.pointee.userData = Unmanaged.passUnretained(self).toOpaque()
        let options = [
            HTML_PARSE_NONET, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_IGNORE_ENC,
        ]
        htmlCtxtUseOptions(parser, Int32(options.reduce(0) { $0 | $1.rawValue }))
        xmlSwitchEncoding(parser, XML_CHAR_ENCODING_UTF8)
        htmlParseDocument(parser)
        if let failure { throw failure }
    }

    private func take(_ event: Event) {
        guard failure == nil else { return }
        do {
            if case .start = event { depth += 1 } else if case .end = event { depth -= 1 }
            guard depth <= Self.mostOpenElements else {
                throw Diagnostic(
                    "its HTML is nested deeper than the limit of \(Self.mostOpenElements.withSeparators) levels"
                )
            }
            try handle(event)
        } catch {
            failure = error
            xmlStopParser(parser)
        }
    }

    private static func callbacks() -> xmlSAXHandler {
        var callbacks = xmlSAXHandler()
        callbacks.startElement = { context, name, attributes in
            guard let name else { return }
            HTMLStream.behind(context)?.take(
                .start(String(cString: name), attributes: HTMLStream.attributes(attributes)))
        }
        callbacks.endElement = { context, name in
            guard let name else { return }
            HTMLStream.behind(context)?.take(.end(String(cString: name)))
        }
        callbacks.characters = { context, start, count in
            let bytes = UnsafeBufferPointer(start: start, count: Int(count))
            HTMLStream.behind(context)?.take(.text(String(decoding: bytes, as: UTF8.self)))
        }
        callbacks.ignorableWhitespace = callbacks.characters
        // Scripts and styles arrive here, and would otherwise be taken for text.
        callbacks.cdataBlock = { _, _, _ in }
        return callbacks
    }

    private static func behind(_ context: UnsafeMutableRawPointer?) -> HTMLStream? {
        context.map { Unmanaged<HTMLStream>.fromOpaque($0).takeUnretainedValue() }
    }

    /// Names and values take turns, up to a missing name.
    private static func attributes(_ pointers: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?)
        -> [String: String]
    {
        var attributes: [String: String] = [:]
        var pair = pointers
        while let name = pair?[0] {
            attributes[String(cString: name)] = pair?[1].map(String.init(cString:)) ?? ""
            pair = pair?.advanced(by: 2)
        }
        return attributes
    }
}
