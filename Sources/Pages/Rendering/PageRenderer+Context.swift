import Ledger
import Markup

extension PageRenderer {
    /// What the page's own template and those of its blocks all receive.
    var sharedContext: TemplateValue {
        let position = site.delivery.standsAlone ? nil : page.position
        func link(_ title: String, _ path: String) -> TemplateValue {
            ["title": .text(title), "url": .text(url(path))]
        }
        func link(_ relative: PagePlan.Relative) -> TemplateValue {
            link(text.shortLabel(relative.key), relative.path)
        }
        let menu = site.menu.map { item in
            link(item.title, item.path).merging([
                "isCurrent": .flag(item.path == page.path),
                "isParent": .flag(item.path == position?.listPath),
            ])
        }
        let home = site.menu.first { $0.path == "index.html" } ?? site.menu.first
        let values = PageDefinition.TextValue.allCases.map {
            (TemplateName(stringLiteral: $0.rawValue), TemplateValue.text(text.value($0)))
        }
        let breadcrumbs =
            position.map { [link(text.listTitle, $0.listPath)] + $0.ancestors.map(link) } ?? []
        let details: TemplateValue = [
            "title": .text(text.title), "description": TemplateValue(text.description),
            "path": .text(page.path),
            "dates": TemplateValue(page.isReport ? text.dates : nil),
            "isDraft": .flag(page.definition.isDraft),
            "breadcrumbs": .list(breadcrumbs), "isGenerated": .flag(position != nil),
            "children": .list(position?.children.map(link) ?? []),
            "hasChildren": .flag(position?.children.isEmpty == false),
            "previous": position?.previous.map(link) ?? .null,
            "next": position?.next.map(link) ?? .null,
        ]
        return [
            "site": site.delivery.values(root: root).merging([
                "title": .text(site.title), "language": .text(site.formats.languageTag),
                "currency": .text(site.formats.currency.code),
                "homeUrl": TemplateValue(home.map { url($0.path) }), "menu": .list(menu),
                "hasMenu": .flag(!menu.isEmpty),
            ]),
            "page": details.merging(.object(values)),
        ]
    }
}
