import Ledger
import Markup
import Reports
import Support

/// Puts one page together from its text, its blocks and its filter.
struct PageRenderer {
    private static let cacheKeyLength = 8
    private static let usualContentBytes = 120_000

    private let canvas: PageCanvas
    private let sharedValues: TemplateValue
    /// One for each of the page's blocks, which is nil if the block is left out.
    private let frames: [BlockFrame?]
    private let rowData: RowData

    private var page: PagePlan { canvas.plan }
    private var templates: TemplateSet { canvas.site.theme.templates }

    /// Works out the figures of every block.
    init(_ canvas: PageCanvas) throws {
        self.canvas = canvas
        sharedValues = canvas.sharedValues
        frames = try canvas.plan.blocks.enumerated().map { index, block in
            try BlockFrame(block, index: index, on: canvas)
        }
        rowData = RowData(of: frames.compactMap(\.self), on: canvas)
    }

    /// An empty page says so once, and not in every block.
    private var isEmpty: Bool {
        page.isReport && page.rows.isEmpty && frames.compactMap(\.self).allSatisfy(\.isEmpty)
    }

    /// Throws if a template uses a name that it is not given.
    func render() throws -> RenderedPage {
        let embedsRows = canvas.site.delivery.embedsRows
        let embedded = embedsRows ? rowData.json.map { HTML(trusted: $0.bytes) } : nil
        let script = embedsRows ? nil : rowData.script
        let emptyMessage = isEmpty ? canvas.text.emptyMessage(for: page.selection) : nil
        let values: TemplateValue = [
            "content": .html(try content()),
            "emptyMessage": TemplateValue(emptyMessage),
            "rowsUrl": TemplateValue(embedded == nil ? script.map(address) : "#row-data"),
            "rowData": embedded.map(TemplateValue.html) ?? .null,
        ]
        return RenderedPage(html: try document(values), rowScript: script, listed: rowData.listed)
    }

    /// The address changes with the rows, so that a cached copy never meets a newer page.
    private func address(ofRowScript script: [UInt8]) -> String {
        canvas.url(page.rowDataPath) + "?v=" + script.fingerprint.prefix(Self.cacheKeyLength)
    }

    private func document(_ values: TemplateValue) throws -> HTML {
        // A file's own template is for its generated pages, and not for the list of them.
        guard page.listed == nil, let name = page.definition.templateName else {
            return try templates.render("page", with: sharedValues, values)
        }
        do {
            return try templates.render(name, with: sharedValues, values)
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: page.definition.template?.span)
        }
    }

    private func content() throws -> HTML {
        var content = try notices()
        content.bytes.reserveCapacity(Self.usualContentBytes)
        var remainingFrames = frames[...]
        var pendingFilter = try filter()
        for part in page.parts {
            switch part {
            case .html(let html):
                content.append(html)
            case .value(let name):
                content.append(text: canvas.text.text(of: name))
            case .link(let link):
                content.append(attributes(of: link))
            case .block:
                guard let frame = remainingFrames.removeFirst(), !isEmpty else { continue }
                // Numbers come first: the filter goes below the summary, and above all else.
                if !frame.canvas.definition.block.isHeadline, let filter = pendingFilter.take() {
                    content.append(filter)
                }
                content.append(try html(of: frame))
            }
        }
        content.append(try embeddedFiles())
        return content
    }

    private func html(of frame: BlockFrame) throws -> HTML {
        do {
            let definition = frame.canvas.definition
            let card: TemplateValue = [
                "content": .html(
                    try templates.render(frame.template, with: sharedValues, frame.values)),
                "width": .text(definition.width.rawValue), "name": .text(definition.name),
            ]
            return try templates.render("blocks/block-card", with: card)
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: frame.canvas.definition.template?.span)
        }
    }

    /// The files of the rows, for a page that holds them itself.
    private func embeddedFiles() throws -> HTML {
        let files = canvas.rowFiles.compactMap { path -> TemplateValue? in
            guard case .embedded(let address, let name) = canvas.site.delivery.linkedFiles[path]
            else { return nil }
            return [
                "id": .text(PageCanvas.anchor(ofRowFile: path)), "name": .text(name),
                "url": .text(address),
            ]
        }
        guard !files.isEmpty else { return HTML() }
        return try templates.render("files", with: sharedValues, ["files": .list(files)])
    }

    private func notices() throws -> HTML {
        let earlier = frames.compactMap(\.self).flatMap(\.earlierPeriods)
        let notices = PageNotices(page: page, earlierPeriods: earlier, labels: canvas.labels)
        let sentences = try notices.sentences()
        guard !sentences.isEmpty else { return HTML() }
        let values: TemplateValue = ["notices": .list(sentences.map(TemplateValue.text))]
        return try templates.render("notices", with: sharedValues, values)
    }

    /// The filter's form, if the page has one.
    private func filter() throws -> HTML? {
        guard let fields = rowData.filteredFields else { return nil }
        let values = FilterForm(canvas: canvas, fields: fields).values
        return try templates.render("filter", with: sharedValues, values)
    }

    /// What makes a link or an image of the text lead somewhere. Nothing if its target is not
    /// there.
    private func attributes(of link: TextLink) -> HTML {
        let site = canvas.site
        var html = HTML()
        func add(_ name: String, _ value: String) {
            html.append(HTML(trusted: " \(name)=\"".utf8))
            html.append(text: value)
            html.append(HTML(trusted: "\"".utf8))
        }
        guard let destination = site.plan.links[link] else { return html }
        switch site.delivery.linkedFiles[destination.path] {
        case .inSite(let address):
            add(link.attribute, canvas.root + address)
        case .embedded(let address, let name):
            add(link.attribute, address)
            if link.attribute == "href" { add("download", name) }
        case nil where !site.delivery.standsAlone:
            add(link.attribute, canvas.url(destination.path) + destination.suffix)
        case nil:
            break
        }
        return html
    }
}
