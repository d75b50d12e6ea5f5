import Ledger
import Markup
import Support

/// One page while it is rendered: what its text, its blocks and its template share.
final class PageCanvas {
    let plan: PagePlan
    let site: SiteRenderer
    let memory: RenderMemory
    let text: PageText
    /// The block whose rows the filter works on, counted from 0. Nil if the page has no filter.
    let filteredBlock: Int?
    /// The way from this page up to the top of the site.
    let root: String

    init(_ plan: PagePlan, in site: SiteRenderer, memory: RenderMemory) {
        self.memory = memory
        self.plan = plan
        self.site = site
        text = PageText(page: plan, formats: site.formats, words: site.words)
        filteredBlock =
            plan.filteredBlock
        root = SiteRenderer.root(from: plan.path)
    }

    var labels: Labels { text.labels }

    /// A link from this page to a path in the site.
    func url(_ path: String) -> String { root + path.percentEncoded }

    /// The files of the page's rows, as paths in the output.
    var rowFiles: [String] { site.plan.links.rowFilesByPage[plan.path] ?? [] }

    /// A page that stands alone holds each file once, in a list at its end.
    func address(ofRowFile path: String) -> String? {
        switch site.delivery.linkedFiles[path] {
        case .inSite(let address): root + address
        case .embedded: "#" + Self.anchor(ofRowFile: path)
        case nil: site.delivery.standsAlone ? nil : url(path)
        }
    }

    static func anchor(ofRowFile path: String) -> String { "file-" + Array(path.utf8).fingerprint }

    func link(title: String, to path: String) -> TemplateValue {
        ["title": .text(title), "url": .text(url(path))]
    }

    /// `site` and `page`, which the page's own template and those of its blocks all receive.
    var sharedValues: TemplateValue { ["site": siteValues, "page": pageValues] }

    /// A page that stands alone has no relatives to link to.
    private var position: PagePlan.Position? { site.delivery.standsAlone ? nil : plan.position }

    private var siteValues: TemplateValue {
        site.delivery.values(root: root).merging([
            "title": .text(site.options.title ?? site.words["siteTitle"]),
            "language": .text(site.formats.languageTag),
            "currency": .text(site.formats.currency.code),
            "homeUrl": TemplateValue(site.menu.home.map { url($0.path) }),
            "logoUrl": TemplateValue(site.options.logoPath.map(url)),
        ]).merging(site.menu.values(on: self, parent: position?.listPath))
    }

    private var pageValues: TemplateValue {
        let own: TemplateValue = [
            "title": .text(text.title),
            "description": TemplateValue(text.description),
            "path": .text(plan.path),
            "dates": TemplateValue(plan.isReport ? text.dates : nil),
            "isDraft": .flag(plan.definition.isDraft),
        ]
        return own.merging(relatives).merging(text.templateValues)
    }

    /// The links around a generated page.
    private var relatives: TemplateValue {
        guard let position else {
            return [
                "isGenerated": .flag(false), "hasBreadcrumbs": .flag(false),
                "breadcrumbs": .list([]), "children": .list([]),
                "hasChildren": .flag(false), "previous": .null, "next": .null,
            ]
        }
        func link(to relative: PagePlan.Relative) -> TemplateValue {
            self.link(title: text.name(of: relative.key, by: position.grouping), to: relative.path)
        }
        let list = self.link(title: text.listTitle, to: position.listPath)
        return [
            "isGenerated": .flag(true), "hasBreadcrumbs": .flag(!plan.definition.opensLatest),
            "breadcrumbs": .list(
                (plan.definition.opensLatest ? [] : [list]) + position.ancestors.map(link)),
            "children": .list(position.children.map(link)),
            "hasChildren": .flag(!position.children.isEmpty),
            "previous": position.previous.map(link) ?? .null,
            "next": position.next.map(link) ?? .null,
        ]
    }
}
