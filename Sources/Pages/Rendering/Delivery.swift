import Foundation
import Markup

/// How a page gets its styles, script, rows and linked files: from beside it, or from inside itself.
package struct Delivery: Sendable {
    package enum LinkedFile: Sendable {
        /// A URL from the top of the site.
        case inSite(String)
        /// A `data:` URL, and the name to save it under.
        case embedded(String, name: String)
    }

    /// The theme's assets for a page that stands alone.
    package struct Embedded: Sendable {
        let values: TemplateValue
        let scriptSources: String
        let styleSources: String

        /// `hash` gives the base64 SHA-256 by which the Content-Security-Policy allows each.
        package init(
            styles: String, script: String, unlockScript: String, hash: ([UInt8]) throws -> String
        ) throws {
            // An end tag inside any of them would close its element.
            let texts = [styles, script, unlockScript].map { text in
                let safe = text.replacingOccurrences(of: "\r\n", with: "\n")
                    .replacingOccurrences(
                        of: "</(?=script|style)", with: #"<\\/"#,
                        options: [.regularExpression, .caseInsensitive])
                return HTML(trusted: safe.utf8)
            }
            let sources = try texts.map { "'sha256-\(try hash($0.bytes))'" }
            values = [
                "styles": .html(texts[0]), "script": .html(texts[1]),
                "unlockScript": .html(texts[2]),
            ]
            styleSources = sources[0]
            scriptSources = sources[1] + " " + sources[2]
        }
    }

    let embedsRows: Bool
    let hasCustomStyles: Bool
    /// Set for a page that stands alone, which then has no links to other pages and none of their titles.
    package var embedded: Embedded?
    /// Linked files that are not at their own path.
    package var linkedFiles: [String: LinkedFile] = [:]

    package init(embedsRows: Bool, hasCustomStyles: Bool) {
        self.embedsRows = embedsRows
        self.hasCustomStyles = hasCustomStyles
    }

    var standsAlone: Bool { embedded != nil }

    /// What `head.mustache` receives, for a page that is `root` below the top of the site.
    func values(root: String) -> TemplateValue {
        let own = standsAlone ? "" : "'self' "
        let policy =
            "default-src 'none'; script-src \(embedded?.scriptSources ?? "'self'"); style-src \(embedded?.styleSources ?? "'self'"); "
            + "img-src \(own)data:; font-src \(own)data:; base-uri 'none'; form-action 'none'"
        return [
            "root": .text(root), "securityPolicy": .html(HTML(trusted: policy.utf8)),
            "embedded": embedded?.values ?? .null,
            "hasCustomStyles": .flag(hasCustomStyles),
        ]
    }
}
