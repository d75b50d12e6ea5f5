import CLibXML2
import Support

/// Turns XML into events with libxml2's streaming parser. It builds no tree, declares and loads no
/// entities, reaches no file or network, and prints nothing.
///
/// This is the SAX interface and not `xmlTextReader`, whose elements cannot tell their line past
/// 65,535.
final class XMLStream {
    enum Event {
        /// An element that has no text or children yet.
        case start(Element)
        /// A piece of text or CDATA. One run of text may come in several pieces.
        case text(String)
        case end
        /// Nothing from here on is parsed.
        case doctype
        /// The XML is ill-formed or cut off.
        case fault(line: Int)
    }

    /// libxml2 refuses to be handed more than 10,000,000 bytes at once.
    private static let chunkSize = 1 << 16

    private var parser: xmlParserCtxtPtr?
    /// What the chunk that is being parsed has given. No Swift error can pass through libxml2, so
    /// events wait here until it returns.
    private var events: [Event] = []

    /// Calls `handle` with each event of a UTF-8 text, until it throws or the text proves faulty.
    static func read(_ text: ArraySlice<UInt8>, handle: (Event) throws -> Void) throws {
        let stream = try XMLStream()
        var unread = text
        repeat {
            let chunk = unread.prefix(chunkSize)
            unread = unread.dropFirst(chunkSize)
            for event in stream.parse(chunk, isLast: unread.isEmpty) {
                try handle(event)
                if case .fault = event { return }
            }
        } while !unread.isEmpty
    }

    private init() throws {
        xmlInitParser()
        var callbacks = Self.callbacks()
        let context = Unmanaged.passUnretained(self).toOpaque()
        parser = xmlCreatePushParserCtxt(&callbacks, context, nil, 0, nil)
        guard parser != nil else { throw Diagnostic("there is not enough memory to read XML") }
        xmlCtxtUseOptions(parser, Int32(XML_PARSE_NONET.rawValue | XML_PARSE_IGNORE_ENC.rawValue))
    }

    deinit {
        xmlFreeParserCtxt(parser)
    }

    private var line: Int { max(1, Int(xmlSAX2GetLineNumber(parser))) }

    private func parse(_ chunk: ArraySlice<UInt8>, isLast: Bool) -> [Event] {
        events = []
        let status = chunk.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            return xmlParseChunk(parser, start, Int32(bytes.count), isLast ? 1 : 0)
        }
        // Not every failure reaches the callback for errors.
        if status != 0, parser?.pointee.wellFormed == 0 { events.append(.fault(line: line)) }
        return events
    }

    private static func callbacks() -> xmlSAXHandler {
        var callbacks = xmlSAXHandler()
        callbacks.initialized = XML_SAX2_MAGIC
        callbacks.startElementNs = { context, name, _, _, _, _, attributeCount, _, attributes in
            guard let stream = XMLStream.behind(context), let name else { return }
            let element = Element(
                name: String(cString: name),
                attributes: XMLStream.attributes(attributes, count: Int(attributeCount)),
                line: stream.line)
            stream.events.append(.start(element))
        }
        callbacks.endElementNs = { context, _, _, _ in
            XMLStream.behind(context)?.events.append(.end)
        }
        callbacks.characters = { context, start, count in
            let bytes = UnsafeBufferPointer(start: start, count: Int(count))
            XMLStream.behind(context)?.events.append(.text(String(decoding: bytes, as: UTF8.self)))
        }
        callbacks.cdataBlock = callbacks.characters
        callbacks.ignorableWhitespace = callbacks.characters
        callbacks.internalSubset = { context, _, _, _ in
            guard let stream = XMLStream.behind(context) else { return }
            stream.events.append(.doctype)
            xmlStopParser(stream.parser)
        }
        // Without this callback libxml2 prints its errors and warnings.
        callbacks.serror = { context, error in
            guard let stream = XMLStream.behind(context), error?.pointee.level == XML_ERR_FATAL
            else { return }
            stream.events.append(.fault(line: stream.line))
        }
        return callbacks
    }

    private static func behind(_ context: UnsafeMutableRawPointer?) -> XMLStream? {
        context.map { Unmanaged<XMLStream>.fromOpaque($0).takeUnretainedValue() }
    }

    /// libxml2 gives five pointers for each attribute: to its name, prefix and namespace, and to
    /// the start and the end of its value.
    private static func attributes(
        _ pointers: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?, count: Int
    ) -> [String: String] {
        guard let pointers else { return [:] }
        var attributes: [String: String] = [:]
        for index in 0..<count {
            let fields = pointers + 5 * index
            guard let name = fields[0], let start = fields[3], let end = fields[4] else { continue }
            let prefix = fields[1].map { String(cString: $0) + ":" } ?? ""
            let bytes = UnsafeBufferPointer(start: start, count: end - start)
            let value = String(decoding: bytes, as: UTF8.self)
            // While entities are not expanded, an ampersand is handed over still escaped.
            let hasAmpersand = bytes.contains(UInt8(ascii: "&"))
            attributes[prefix + String(cString: name)] =
                hasAmpersand ? value.replacing("&#38;", with: "&") : value
        }
        return attributes
    }
}
