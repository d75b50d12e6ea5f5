import CCmarkGFM
import Foundation
import Support
import Synchronization

/// GitHub's Markdown, through cmark-gfm.
enum CommonMark {
    struct Node {
        enum Kind {
            case text(String)
            case link(url: String, isImage: Bool)
            case fence(info: String, body: String)
            case rawHTML(String)
        }

        let kind: Kind
        let line: Int
    }

    private typealias Pointer = OpaquePointer

    /// With extensions, cmark-gfm keeps state in globals.
    private static let lock = Mutex(())
    private static let options = CMARK_OPT_FOOTNOTES | CMARK_OPT_VALIDATE_UTF8

    /// Renders `source`. Where `replace` returns bytes, they become the node's text, its URL or its whole HTML.
    static func html(of source: [UInt8], replace: (Node) -> [UInt8]?) throws -> [UInt8] {
        try lock.withLock { _ in
            let outOfMemory = Diagnostic("there is not enough memory to read a page")
            cmark_gfm_core_extensions_ensure_registered()
            guard let parser = cmark_parser_new(options) else { throw outOfMemory }
            defer { cmark_parser_free(parser) }
            for name in ["table", "strikethrough", "autolink", "tasklist"] {
                if let found = cmark_find_syntax_extension(name) {
                    cmark_parser_attach_syntax_extension(parser, found)
                }
            }
            cmark_parser_feed(parser, source.map { CChar(truncatingIfNeeded: $0) }, source.count)
            guard let root = cmark_parser_finish(parser) else { throw outOfMemory }
            defer { cmark_node_free(root) }
            cmark_consolidate_text_nodes(root)

            for pointer in descendants(of: root) {
                guard let kind = kind(of: pointer),
                    let bytes = replace(
                        Node(kind: kind, line: Int(cmark_node_get_start_line(pointer))))
                else { continue }
                let text = bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
                switch kind {
                case .text: cmark_node_set_literal(pointer, text)
                case .link: cmark_node_set_url(pointer, text)
                case .fence, .rawHTML:
                    let isInline = cmark_node_get_type(pointer) == CMARK_NODE_HTML_INLINE
                    let custom = cmark_node_new(
                        isInline ? CMARK_NODE_CUSTOM_INLINE : CMARK_NODE_CUSTOM_BLOCK)
                    cmark_node_set_on_enter(custom, text)
                    cmark_node_free(cmark_node_replace(pointer, custom) == 1 ? pointer : custom)
                }
            }
            guard
                let html = cmark_render_html(
                    root, options, cmark_parser_get_syntax_extensions(parser))
            else {
                throw outOfMemory
            }
            defer { free(html) }
            return Array(UnsafeRawBufferPointer(start: html, count: strlen(html)))
        }
    }

    /// Whether cmark-gfm holds an address to be unsafe, and writes an empty one in its place.
    static func drops(address: String) -> Bool {
        let address = address.prefix(20).lowercased()
        return ["javascript:", "vbscript:", "file:", "data:"].contains(where: address.hasPrefix)
            && !["png", "gif", "jpeg", "webp"].contains { address.hasPrefix("data:image/" + $0) }
    }

    /// Collected first, because the tree must not change under an iterator.
    private static func descendants(of root: Pointer) -> [Pointer] {
        let iterator = cmark_iter_new(root)
        defer { cmark_iter_free(iterator) }
        var nodes: [Pointer] = []
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            if event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(iterator) {
                nodes.append(node)
            }
        }
        return nodes
    }

    private static func kind(of node: Pointer) -> Node.Kind? {
        func string(_ pointer: UnsafePointer<CChar>?) -> String {
            pointer.map(String.init(cString:)) ?? ""
        }
        switch cmark_node_get_type(node) {
        case CMARK_NODE_TEXT: return .text(string(cmark_node_get_literal(node)))
        case CMARK_NODE_LINK, CMARK_NODE_IMAGE:
            return .link(
                url: string(cmark_node_get_url(node)),
                isImage: cmark_node_get_type(node) == CMARK_NODE_IMAGE)
        case CMARK_NODE_CODE_BLOCK:
            return .fence(
                info: string(cmark_node_get_fence_info(node)),
                body: string(cmark_node_get_literal(node)))
        case CMARK_NODE_HTML_BLOCK, CMARK_NODE_HTML_INLINE:
            return .rawHTML(string(cmark_node_get_literal(node)))
        default: return nil
        }
    }
}
