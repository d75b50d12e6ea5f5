import Ledger
import Markup
import Support

/// What every page of a site is rendered with.
package struct SiteRenderer: Sendable {
    /// A page and, if it carries rows, their data for the script.
    package struct Page: Sendable {
        package let html: HTML
        package let rowScript: [UInt8]?
        /// Whether the page lists rows, and which of their fields it holds.
        package let listed: (rows: [Row], fields: Set<Field>)
    }

    let plan: SitePlan
    let theme: Theme
    let formats: Formats
    let palette: Palette
    let title: String
    let delivery: Delivery
    /// The largest amount that does not stand out, in minor units.
    let highlightAbove: Int
    /// Whether the notes are a copy of the names, as in a source that has notes alone.
    let notesRepeatNames: Bool
    let hasForeignRows: Bool
    private(set) var menu: [(title: String, path: String)] = []
    let rowTemplate: JSON

    package init(
        plan: SitePlan, theme: Theme, formats: Formats, ledger: Ledger, notesRepeatNames: Bool,
        settings: Settings,
        delivery: Delivery
    ) throws {
        self.plan = plan
        self.theme = theme
        self.formats = formats
        palette = Palette(ledger)
        title = settings.title
        self.delivery = delivery
        highlightAbove =
            settings.highlightAbove.multiplied(by: Fraction(.powerOfTen(ledger.currency.decimals)))?
            .floor.whole ?? .max
        rowTemplate = .encoded(try theme.templates.outline(of: "rows/section").bytes)

        hasForeignRows = ledger.coded(.currency).strings.texts.contains {
            $0 != ledger.currency.code
        }
        self.notesRepeatNames = notesRepeatNames
        menu = (delivery.standsAlone ? [] : plan.menu).map {
            (PageText(page: $0, formats: formats).title, $0.path)
        }
    }

    /// All that a page's rendering takes from other pages. If it is the same in two builds of the same rows and theme,
    /// a page whose own file has not changed comes out the same.
    package var surroundings: [String] {
        plan.outline + menu.flatMap { [$0.title, $0.path] } + [String(delivery.hasCustomStyles)]
    }

    package func render(_ page: PagePlan) throws -> Page {
        try PageRenderer(page: page, site: self).render()
    }

    /// The page that stands for an encrypted one. It is given nothing but the way to the theme's assets.
    package func lockedPage(at path: String, holding envelope: JSON) throws -> HTML {
        try theme.templates.render(
            "locked",
            with: [
                "site": delivery.values(root: Self.root(from: path)),
                "envelope": .html(HTML(trusted: envelope.bytes)),
            ])
    }

    /// The way from a page up to the top of the site.
    static func root(from path: String) -> String {
        String(repeating: "../", count: Path.split(path).count - 1)
    }

    /// Where a page's row data goes.
    package static func rowDataPath(of page: PagePlan) -> String {
        page.path.dropLast(".html".count) + ".rows.js"
    }
}
