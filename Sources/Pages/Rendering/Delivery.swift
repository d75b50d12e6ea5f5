import Foundation
import Markup

/// How a page gets its styles, script, rows and linked files: from beside it, or from inside
/// itself.
package struct Delivery: Sendable {
    package enum LinkedFile: Sendable {
        /// A URL from the top of the site.
        case inSite(String)
        /// A `data:` URL, and the name to save it under.
        case embedded(String, name: String)
    }

    let embedsRows: Bool
    let hasCustomStyles: Bool
    /// Linked files that are not at their own path, by that path.
    let linkedFiles: [String: LinkedFile]
    private let assets: EmbeddedAssets?

    /// For the pages of a folder. An encrypted one holds its own rows.
    package init(embedsRows: Bool, hasCustomStyles: Bool, linkedFiles: [String: LinkedFile] = [:]) {
        self.embedsRows = embedsRows
        self.hasCustomStyles = hasCustomStyles
        self.linkedFiles = linkedFiles
        assets = nil
    }

    /// For a page that stands alone, which has no links to other pages and none of their titles.
    package init(embedding assets: EmbeddedAssets, linkedFiles: [String: LinkedFile]) {
        embedsRows = true
        hasCustomStyles = false
        self.linkedFiles = linkedFiles
        self.assets = assets
    }

    var standsAlone: Bool { assets != nil }

    /// What `head.mustache` receives, for a page that is `root` below the top of the site.
    func values(root: String) -> TemplateValue {
        [
            "root": .text(root),
            "securityPolicy": .html(HTML(trusted: securityPolicy.utf8)),
            "embedded": assets?.values ?? .null,
            "hasCustomStyles": .flag(hasCustomStyles),
        ]
    }

    /// Lets no request leave the site, and no script run but the theme's.
    private var securityPolicy: String {
        let media = standsAlone ? "data:" : "'self' data:"
        let rules = [
            "default-src 'none'",
            "script-src \(assets?.scriptSources ?? "'self'")",
            "style-src \(assets?.styleSources ?? "'self'")",
            "img-src \(media)",
            "font-src \(media)",
            "base-uri 'none'",
            "form-action 'none'",
        ]
        return rules.joined(separator: "; ")
    }
}
