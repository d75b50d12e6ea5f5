import Foundation
import Markup
import Pages
import Support

/// Puts the fonts, images and styles of `static/` into a page that is to stand alone.
struct StaticEmbedder: Sendable {
    let staticFiles: StaticFiles
    let sourceGuard: SourceGuard

    /// Throws if the file is among the site's sources.
    func dataURL(of file: Path, at span: SourceSpan? = nil) throws -> String {
        try sourceGuard.checkMayBePublished(file, at: span)
        let typeWithoutCharset = file.name.mediaType.prefix { $0 != ";" }
        return "data:\(typeWithoutCharset);base64,\(try file.read().base64)"
    }

    /// A style sheet that lies at `path` in the site, with what it imports and what its addresses name.
    func embedded(inStyles styles: String, at path: String, importedBy outer: [String] = []) throws
        -> String
    {
        let imports = #/@import\s+(?:url\(\s*)?["']?([^"')\s;]+)["']?\s*\)?\s*;/#
        let addresses = #/url\(\s*(?:"([^"]*)"|'([^']*)'|([^"')\s]*))\s*\)/#
        let whole = try styles.replacing(imports) { match -> String in
            guard let (inner, file) = file(at: match.1, from: path) else { return String(match.0) }
            guard !outer.contains(inner), outer.count < Limits.inclusionDepth else { return "" }
            try sourceGuard.checkMayBePublished(file)
            return try embedded(
                inStyles: String(decoding: file.read(), as: UTF8.self), at: inner,
                importedBy: outer + [path])
        }
        return try whole.replacing(addresses) { match -> String in
            guard let (_, file) = file(at: match.1 ?? match.2 ?? match.3 ?? "", from: path) else {
                return String(match.0)
            }
            return "url(\"\(try dataURL(of: file))\")"
        }
    }

    /// A page with the images that its templates name. Text has its brackets escaped, so it holds no tag.
    func embedded(inPage html: HTML, at path: String) throws -> HTML {
        let marker = Array("<img ".utf8)
        let pieces = html.bytes.split(separator: marker, omittingEmptySubsequences: false)
        var bytes = Array(pieces[0])
        for piece in pieces.dropFirst() {
            let tag = piece.prefix { $0 != UInt8(ascii: ">") }
            // A data URL may be megabytes long.
            let isEmbedded = tag.count > 4096
            var attributes = String(decoding: tag, as: UTF8.self)
            if !isEmbedded, let match = attributes.firstMatch(of: #/\bsrc=(["'])(.*?)\1/#),
                let (_, file) = file(at: match.2, from: path)
            {
                attributes.replaceSubrange(match.range, with: "src=\"\(try dataURL(of: file))\"")
            }
            bytes += marker + attributes.utf8 + piece.dropFirst(tag.count)
        }
        return HTML(trusted: bytes)
    }

    /// Nil unless the address names a file of `static/`.
    private func file(at address: Substring, from holder: String) -> (path: String, file: Path)? {
        guard !address.contains(":"), let path = LinkTarget(String(address), from: holder).path
        else { return nil }
        return staticFiles.file(at: path).map { (path, $0) }
    }
}
