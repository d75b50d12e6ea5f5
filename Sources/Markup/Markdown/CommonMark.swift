import CCmarkGFM
import Foundation
import Support
import Synchronization

/// GitHub's Markdown, through cmark-gfm.
enum CommonMark {
    /// A piece of the document that the caller may replace.
    struct Node {
        enum Kind {
            case text(String)
            case link(url: String, isImage: Bool)
            case fence(info: String, body: String)
            case rawHTML(String)
        }

        let kind: Kind
        /// Counted from 1.
        let line: Int
    }

    private typealias NodePointer = OpaquePointer

    /// With extensions, cmark-gfm keeps state in globals.
    private static let lock = Mutex(())
    private static let options = CMARK_OPT_FOOTNOTES | CMARK_OPT_VALIDATE_UTF8
    private static let extensionNames = ["table", "strikethrough", "autolink", "tasklist"]

    private static var outOfMemory: Diagnostic {
        Diagnostic("there is not enough memory to read a page")
    }

    /// Renders `source`. Where `replacement` returns bytes, they become a text's characters, a
    /// link's URL, or the whole HTML of a fence or of raw HTML.
    static func html(of source: [UInt8], replacement: (Node) -> [UInt8]?) throws -> [UInt8] {
        try lock.withLock { _ in
            let parser = try makeParser()
            defer { cmark_parser_free(parser) }
            cmark_parser_feed(parser, cString(source), source.count)
            guard let root = cmark_parser_finish(parser) else { throw outOfMemory }
            defer { cmark_node_free(root) }
            cmark_consolidate_text_nodes(root)

            for pointer in descendants(of: root) {
                guard let kind = kind(of: pointer) else { continue }
                let node = Node(kind: kind, line: Int(cmark_node_get_start_line(pointer)))
                if let bytes = replacement(node) { replace(pointer, ofKind: kind, with: bytes) }
            }

            let extensions = cmark_parser_get_syntax_extensions(parser)
            guard let html = cmark_render_html(root, options, extensions) else { throw outOfMemory }
            defer { free(html) }
            return Array(UnsafeRawBufferPointer(start: html, count: strlen(html)))
        }
    }

    /// Whether cmark-gfm holds an address to be unsafe, and writes an empty one in its place.
    static func drops(address: String) -> Bool {
        let unsafeSchemes = ["javascript:", "vbscript:", "file:", "data:"]
        let safeImages = ["data:image/png", "data:image/gif", "data:image/jpeg", "data:image/webp"]
        // An image's address may be megabytes long.
        let start = address.prefix(20).lowercased()
        return unsafeSchemes.contains(where: start.hasPrefix)
            && !safeImages.contains(where: start.hasPrefix)
    }

    /// The caller frees it.
    private static func makeParser() throws -> OpaquePointer {
        cmark_gfm_core_extensions_ensure_registered()
        guard let parser = cmark_parser_new(options) else { throw outOfMemory }
        for name in extensionNames {
            guard let syntax = cmark_find_syntax_extension(name) else { continue }
            cmark_parser_attach_syntax_extension(parser, syntax)
        }
        return parser
    }

    /// Collected first, because the tree must not change under an iterator.
    private static func descendants(of root: NodePointer) -> [NodePointer] {
        let iterator = cmark_iter_new(root)
        defer { cmark_iter_free(iterator) }
        var nodes: [NodePointer] = []
        while true {
            let event = cmark_iter_next(iterator)
            if event == CMARK_EVENT_DONE { return nodes }
            if event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(iterator) {
                nodes.append(node)
            }
        }
    }

    private static func kind(of node: NodePointer) -> Node.Kind? {
        var literal: String { string(cmark_node_get_literal(node)) }
        var url: String { string(cmark_node_get_url(node)) }
        var info: String { string(cmark_node_get_fence_info(node)) }

        switch cmark_node_get_type(node) {
        case CMARK_NODE_TEXT: return .text(literal)
        case CMARK_NODE_LINK: return .link(url: url, isImage: false)
        case CMARK_NODE_IMAGE: return .link(url: url, isImage: true)
        case CMARK_NODE_CODE_BLOCK: return .fence(info: info, body: literal)
        case CMARK_NODE_HTML_BLOCK, CMARK_NODE_HTML_INLINE: return .rawHTML(literal)
        default: return nil
        }
    }

    private static func replace(_ node: NodePointer, ofKind kind: Node.Kind, with bytes: [UInt8]) {
        switch kind {
        case .text:
            cmark_node_set_literal(node, cString(bytes))
        case .link:
            cmark_node_set_url(node, cString(bytes))
        case .fence, .rawHTML:
            // A custom node is written as it is, where raw HTML would be left out.
            let isInline = cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE
            let type = isInline ? CMARK_NODE_CUSTOM_INLINE : CMARK_NODE_CUSTOM_BLOCK
            let custom = cmark_node_new(type)
            cmark_node_set_on_enter(custom, cString(bytes))
            let wasReplaced = cmark_node_replace(node, custom) == 1
            cmark_node_free(wasReplaced ? node : custom)
        }
    }

    private static func cString(_ bytes: [UInt8]) -> [CChar] {
        bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
    }

    private static func string(_ pointer: UnsafePointer<CChar>?) -> String {
        pointer.map(String.init(cString:)) ?? ""
    }
}
