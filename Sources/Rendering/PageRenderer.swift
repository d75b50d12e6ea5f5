import Definitions
import Diagnostics
import Files
import Ledger
import Markup
import Planning
import Reports

/// Puts one page together from its text and blocks.
struct PageRenderer {
    let page: PagePlan
    let site: SiteRenderer
    let text: PageText
    /// The block whose rows the filter works on, counted from 0.
    let filteredBlock: Int?

    init(page: PagePlan, site: SiteRenderer) {
        (self.page, self.site, text) = (page, site, PageText(page: page, formats: site.formats))
        filteredBlock = page.rows.isEmpty ? nil : page.blocks.firstIndex(where: \.listsWholePage)
    }

    /// A link from this page to a path in the site.
    func url(_ path: String) -> String { root + path.percentEncoded }

    private var root: String { String(repeating: "../", count: Path.split(page.path).count - 1) }

    func render() throws -> SiteRenderer.Page {
        let shared = sharedContext
        let views = try page.blocks.enumerated().map { try BlockView($1, index: $0, on: self) }
        let isEmpty = page.isReport && page.rows.isEmpty && views.allSatisfy(\.isEmpty)
        var (content, data) = (HTML(), RowData(page: self))
        var blocks = views.makeIterator()
        // Numbers come first: the filter goes below the summary, and above all else that follows it.
        var filterOffset: Int?
        for part in page.parts {
            switch part {
            case .html(let html): content.append(html)
            case .value(let value): content.append(text: text.value(value))
            case .link(let attribute, let target):
                guard let destination = site.plan.links[target] else { continue }
                content.append(HTML(trusted: " \(attribute)=\"".utf8))
                content.append(text: url(destination.path) + destination.suffix)
                content.append(HTML(trusted: "\"".utf8))
            case .block:
                guard let view = blocks.next() else { continue }
                if view.block.definition.name != .summary, filterOffset == nil { filterOffset = content.bytes.count }
                let (template, values) = try view.present(addingTo: &data)
                // An empty page says so once, and not in every block.
                if !isEmpty { content.append(try site.theme.templates.render(template, with: shared, values)) }
            }
        }

        let rowData = data.json?.bytes
        if let controls = data.filterControls, let filterOffset {
            let hasValues = page.parts.contains { if case .value = $0 { true } else { false } }
            let filter = try site.theme.templates.render(
                "filter", with: shared, controls, ["hasValuesInText": .flag(hasValues)])
            content.bytes.insert(contentsOf: filter.bytes, at: filterOffset)
        }
        let own: TemplateValue = [
            "content": .html(content), "emptyMessage": TemplateValue(isEmpty ? emptyMessage(for: page.selection) : nil),
            "rowsUrl": TemplateValue(
                rowData.map { url(SiteRenderer.rowDataPath(of: page)) + "?v=" + $0.fingerprint.prefix(8) }),
        ]
        let template = page.listed == nil ? page.definition.template : nil
        do {
            let name = template.map { $0.text.replacing(".mustache", with: "") } ?? "page"
            let html = try site.theme.templates.render(name, with: shared, own)
            return SiteRenderer.Page(html: html, rowData: rowData, listed: data.listed)
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: template?.span)
        }
    }

    /// "No expenses this month."
    func emptyMessage(for selection: Selection) -> String {
        let (period, context) = (selection.period, page.context)
        let isCurrent = period.unit != .day && period == context.calendar.period(period.unit, containing: context.today)
        let when = isCurrent ? " this \(period.unit)" : period.isAll ? "" : " in this period"
        return "No \(selection.kind == .income ? "income" : (selection.kind ?? .expense).nouns.many)\(when)."
    }

    /// What the page's own template and those of its blocks all receive.
    private var sharedContext: TemplateValue {
        let position = page.position
        func link(_ title: String, _ path: String) -> TemplateValue {
            ["title": .text(title), "url": .text(url(path))]
        }
        func link(_ relative: PagePlan.Relative) -> TemplateValue { link(text.shortLabel(relative.key), relative.path) }
        let menu = site.menu.map { item in
            link(item.title, item.path).merging([
                "isCurrent": .flag(item.path == page.path), "isParent": .flag(item.path == position?.listPath),
            ])
        }
        let home = site.menu.first { $0.path == "index.html" } ?? site.menu.first
        let values = PageDefinition.TextValue.allCases.map {
            (TemplateName(stringLiteral: $0.rawValue), TemplateValue.text(text.value($0)))
        }
        let breadcrumbs = position.map { [link(text.listTitle, $0.listPath)] + $0.ancestors.map(link) } ?? []
        let details: TemplateValue = [
            "title": .text(text.title), "description": TemplateValue(text.description), "path": .text(page.path),
            "dates": TemplateValue(page.isReport ? text.dates : nil), "isDraft": .flag(page.definition.isDraft),
            "breadcrumbs": .list(breadcrumbs), "isGenerated": .flag(position != nil),
            "children": .list(position?.children.map(link) ?? []),
            "hasChildren": .flag(position?.children.isEmpty == false),
            "previous": position?.previous.map(link) ?? .null, "next": position?.next.map(link) ?? .null,
        ]
        return [
            "site": [
                "title": .text(site.title), "language": .text(site.formats.languageTag), "root": .text(root),
                "currency": .text(site.formats.currency.code), "homeUrl": TemplateValue(home.map { url($0.path) }),
                "menu": .list(menu), "hasMenu": .flag(!menu.isEmpty), "hasCustomStyles": .flag(site.hasCustomStyles),
            ],
            "page": details.merging(.object(values)),
        ]
    }
}
