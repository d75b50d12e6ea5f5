import Foundation
import Markup
import Support

/// The theme's styles and scripts, for a page that holds them inline.
package struct EmbeddedAssets: Sendable {
    private let styles: HTML
    private let script: HTML
    private let unlockScript: HTML
    /// How the Content-Security-Policy names them.
    let scriptSources: String
    let styleSources: String

    /// `hash` gives the base64 SHA-256 by which the policy allows each.
    package init(
        styles: String, script: String, unlockScript: String, hash: ([UInt8]) throws -> String
    ) throws {
        func source(_ asset: HTML) throws -> String { "'sha256-\(try hash(asset.bytes))'" }
        self.styles = Self.inline(styles)
        self.script = Self.inline(script)
        self.unlockScript = Self.inline(unlockScript)
        styleSources = try source(self.styles)
        scriptSources = try source(self.script) + " " + source(self.unlockScript)
    }

    /// What a template's `site.embedded` holds.
    var values: TemplateValue {
        ["styles": .html(styles), "script": .html(script), "unlockScript": .html(unlockScript)]
    }

    /// A browser hashes the text with its line ends as LF, and an end tag inside it would close its
    /// element.
    private static func inline(_ text: String) -> HTML {
        let bytes = Array(text.utf8)
        let hasEndTag = zip(bytes, bytes.dropFirst()).contains { $0.is("<") && $1.is("/") }
        guard hasEndTag || bytes.contains(.carriageReturn) else { return HTML(trusted: bytes) }
        let safe = text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(
            of: "</(?=script|style)", with: #"<\\/"#,
            options: [.regularExpression, .caseInsensitive])
        return HTML(trusted: safe.utf8)
    }
}
