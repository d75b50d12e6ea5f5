import Foundation
import Markup

/// The theme's styles and scripts, for a page that holds them inline.
package struct EmbeddedAssets: Sendable {
    /// What a template's `site.embedded` holds.
    let values: TemplateValue
    /// How the Content-Security-Policy names them.
    let scriptSources: String
    let styleSources: String

    /// `hash` gives the base64 SHA-256 by which the policy allows each.
    package init(
        styles: String, script: String, unlockScript: String, hash: ([UInt8]) throws -> String
    ) throws {
        func source(_ asset: HTML) throws -> String { "'sha256-\(try hash(asset.bytes))'" }
        let styles = Self.inline(styles)
        let script = Self.inline(script)
        let unlockScript = Self.inline(unlockScript)
        values = [
            "styles": .html(styles), "script": .html(script), "unlockScript": .html(unlockScript),
        ]
        styleSources = try source(styles)
        scriptSources = try source(script) + " " + source(unlockScript)
    }

    /// A browser hashes the text with its line ends as LF, and an end tag inside it would close its
    /// element.
    private static func inline(_ text: String) -> HTML {
        let safe = text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(
            of: "</(?=script|style)", with: #"<\\/"#,
            options: [.regularExpression, .caseInsensitive])
        return HTML(trusted: safe.utf8)
    }
}
