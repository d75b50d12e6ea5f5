import Ledger
import Markup
import Reports
import Support

/// Puts one page together from its text and blocks.
struct PageRenderer {
    let page: PagePlan
    let site: SiteRenderer
    let text: PageText
    /// The block whose rows the filter works on, counted from 0.
    let filteredBlock: Int?
    /// The way from this page up to the top of the site.
    let root: String

    init(page: PagePlan, site: SiteRenderer) {
        self.page = page
        self.site = site
        text = PageText(page: page, formats: site.formats)
        filteredBlock = page.rows.isEmpty ? nil : page.blocks.firstIndex(where: \.listsWholePage)
        root = SiteRenderer.root(from: page.path)
    }

    /// A link from this page to a path in the site.
    func url(_ path: String) -> String { root + path.percentEncoded }

    func render() throws -> SiteRenderer.Page {
        let shared = sharedContext
        let views = try page.blocks.enumerated().map { try BlockView($1, index: $0, on: self) }
        let isEmpty = page.isReport && page.rows.isEmpty && views.allSatisfy(\.isEmpty)
        var data = RowData(page: self)
        let content = try content(of: views, isEmpty: isEmpty, shared: shared, data: &data)

        let embedded = site.delivery.embedsRows ? data.json.map { HTML(trusted: $0.bytes) } : nil
        let script = site.delivery.embedsRows ? nil : data.script
        // The address changes with the rows, so that a cached copy never meets a newer page.
        let rowsURL = script.map {
            url(SiteRenderer.rowDataPath(of: page)) + "?v=" + $0.fingerprint.prefix(8)
        }
        let own: TemplateValue = [
            "content": .html(content),
            "emptyMessage": TemplateValue(isEmpty ? emptyMessage(for: page.selection) : nil),
            "rowsUrl": TemplateValue(embedded == nil ? rowsURL : "#row-data"),
            "rowData": embedded.map(TemplateValue.html) ?? .null,
        ]
        let name = (page.listed == nil ? page.definition.templateName : nil) ?? "page"
        do {
            return SiteRenderer.Page(
                html: try site.theme.templates.render(name, with: shared, own), rowScript: script,
                listed: data.listed)
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: page.listed == nil ? page.definition.template?.span : nil)
        }
    }

    private func content(
        of views: [BlockView], isEmpty: Bool, shared: TemplateValue, data: inout RowData
    ) throws
        -> HTML
    {
        var content = HTML()
        var blocks = views.makeIterator()
        // Numbers come first: the filter goes below the summary, and above all else that follows it.
        var filterOffset: Int?
        for part in page.parts {
            switch part {
            case .html(let html): content.append(html)
            case .value(let value): content.append(text: text.value(value))
            case .link(let attribute, let target): content.append(link(attribute, to: target))
            case .block:
                guard let view = blocks.next(), !view.isSkipped else { continue }
                if view.block.definition.name != .summary, filterOffset == nil {
                    filterOffset = content.bytes.count
                }
                let (template, values) = try view.present(addingTo: &data)
                // An empty page says so once, and not in every block.
                if !isEmpty {
                    content.append(try site.theme.templates.render(template, with: shared, values))
                }
            }
        }
        if let controls = data.filterControls, let filterOffset {
            let hasValues = page.parts.contains { if case .value = $0 { true } else { false } }
            let filter = try site.theme.templates.render(
                "filter", with: shared, controls, ["hasValuesInText": .flag(hasValues)])
            content.bytes.insert(contentsOf: filter.bytes, at: filterOffset)
        }
        return content
    }

    /// The attribute that makes a link or an image of the text lead somewhere. Nothing if its target is not there.
    private func link(_ attribute: String, to target: SourceText) -> HTML {
        guard let destination = site.plan.links[target] else { return HTML() }
        let attributes: [(String, String)] =
            switch site.delivery.linkedFiles[destination.path] {
            case .inSite(let address): [(attribute, root + address)]
            case .embedded(let address, let name):
                [(attribute, address)] + (attribute == "href" ? [("download", name)] : [])
            case nil:
                site.delivery.standsAlone
                    ? [] : [(attribute, url(destination.path) + destination.suffix)]
            }
        var html = HTML()
        for (name, value) in attributes {
            html.append(HTML(trusted: " \(name)=\"".utf8))
            html.append(text: value)
            html.append(HTML(trusted: "\"".utf8))
        }
        return html
    }

    /// "No expenses this month."
    func emptyMessage(for selection: Selection) -> String {
        let (period, context) = (selection.period, page.context)
        let isCurrent =
            period.unit != .day
            && period == context.calendar.period(period.unit, containing: context.today)
        let when = isCurrent ? " this \(period.unit)" : period.isAll ? "" : " in this period"
        return
            "No \(selection.kind == .income ? "income" : (selection.kind ?? .expense).nouns.many)\(when)."
    }
}
