import Markup
import Pages
import Support

extension RenderedPage {
    /// The bytes to write: the page itself, or with `keys` a shell that holds it encrypted.
    func file(at path: String, lockedWith keys: SiteKeys?, by renderer: SiteRenderer) throws
        -> [UInt8]
    {
        guard let keys else { return html.bytes }
        let envelope = try keys.seal(html.bytes, path: path).scriptSafeJSON()
        return try renderer.lockedPage(at: path, holding: envelope).bytes
    }
}
