import Ledger
import Markup
import Support

/// Renders the pages of a plan. It holds what they all share, and any thread may use it.
package final class SiteRenderer: Sendable {
    /// What the settings and the source say about how pages look.
    package struct Options: Sendable {
        /// Nil for the catalogue's.
        let title: String?
        /// Larger expenses stand out.
        let highlightAbove: Fraction
        /// Whether the notes are a copy of the names, as in a source that has notes alone.
        let notesRepeatNames: Bool
        /// In the output.
        package var logoPath: String?

        package init(title: String?, highlightAbove: Fraction, notesRepeatNames: Bool) {
            self.title = title
            self.highlightAbove = highlightAbove
            self.notesRepeatNames = notesRepeatNames
        }
    }

    let plan: SitePlan
    let theme: Theme
    let formats: Formats
    let options: Options
    let delivery: Delivery
    let palette: Palette
    let menu: Menu
    /// The largest amount that does not stand out, in minor units.
    let highlightAbove: Int
    let hasForeignRows: Bool
    /// As JSON for the page's script: `rows/section` parsed, and the formats.
    let rowTemplate: [UInt8]
    let scriptFormats: [UInt8]

    var words: Words { theme.words }

    /// `ledger` holds the published rows. Throws if the row templates include each other in a
    /// circle.
    package init(
        plan: SitePlan, ledger: Ledger, theme: Theme, formats: Formats, options: Options,
        delivery: Delivery
    ) throws {
        self.plan = plan
        self.theme = theme
        self.formats = formats
        self.options = options
        self.delivery = delivery
        palette = Palette(ledger)
        let pages = delivery.standsAlone ? [] : plan.menu
        menu = Menu(
            pages.map { page in
                let text = PageText(page: page, formats: formats, words: theme.words)
                let title = page.definition.opensLatest ? text.listTitle : text.title
                return Menu.Item(
                    title: title, path: page.path,
                    group: page.definition.menuGroup.map { theme.words.pageTexts[$0] ?? $0 })
            })
        let minorUnits = Fraction(.powerOfTen(ledger.currency.decimals))
        // A threshold too large to hold is above every amount.
        highlightAbove = options.highlightAbove.multiplied(by: minorUnits)?.floor.whole ?? .max
        hasForeignRows = ledger.coded(.currency).strings.texts.contains {
            $0 != ledger.currency.code
        }
        rowTemplate = try theme.templates.outline(of: "rows/section").bytes
        scriptFormats = formats.json.bytes
    }

    /// Throws if a block passes a limit, or a template uses a name that it is not given.
    package func render(_ page: PagePlan, with memory: RenderMemory) throws -> RenderedPage {
        try PageRenderer(PageCanvas(page, in: self, memory: memory)).render()
    }

    /// The page that stands for an encrypted one. It is given nothing but the way to the theme's
    /// assets, and the `envelope` as JSON that is safe in a script element.
    package func lockedPage(at path: String, holding envelope: [UInt8]) throws -> HTML {
        let values: TemplateValue = [
            "site": delivery.values(root: Self.root(from: path)),
            "envelope": .html(HTML(trusted: envelope)),
        ]
        return try theme.templates.render("locked", with: values)
    }

    /// What a host shows for an address that the site does not have. That may lie at any depth, so the
    /// page holds its own `assets`. It says nothing of the site.
    package func notFoundPage(embedding assets: EmbeddedAssets) throws -> HTML {
        let policy =
            "default-src 'none'; script-src \(assets.scriptSources); style-src \(assets.styleSources); img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
        let home = plan.pages.first { $0.path == "index.html" }
        let values: TemplateValue = [
            "securityPolicy": .html(HTML(trusted: policy.utf8)),
            "homeUrl": TemplateValue(home?.path.percentEncoded),
        ]
        return try theme.templates.render("not-found", with: assets.values, values)
    }

    /// All that a page's rendering takes from other pages. If it is the same in two builds of the
    /// same rows and theme, a page whose own file has not changed comes out the same.
    package var surroundings: [String] {
        plan.linkTargets + menu.items.flatMap { [$0.title, $0.path, $0.group ?? ""] } + [
            String(delivery.hasCustomStyles)
        ]
    }

    /// What was paid for a row in another currency, to show beside the converted amount.
    func originalAmount(of row: Row, in ledger: Ledger) -> String? {
        guard hasForeignRows, let paid = ledger.foreignAmount(of: row) else { return nil }
        return formats.money(paid.minorUnits, in: paid.currency)
    }

    /// The way from a page up to the top of the site.
    static func root(from path: String) -> String {
        String(repeating: "../", count: Path.split(path).count - 1)
    }
}
