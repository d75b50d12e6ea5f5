import Ledger
import Markup
import Query
import Reports

/// What `blocks/expenses` receives: the first rows. The page's script is given all of them.
struct ExpensesView: BlockView {
    /// A list with more columns than this is set smaller.
    private static let roomyColumnCount = 6

    private let report: ExpensesReport
    private let canvas: BlockCanvas
    private let columns: ListColumns

    init(report: ExpensesReport, canvas: BlockCanvas) {
        self.report = report
        self.canvas = canvas
        columns = ListColumns(
            report.fields ?? Self.usualFields(of: report, on: canvas),
            showsNameAsWritten: report.hasCleanedNames, in: canvas.ledger)
    }

    /// The usual columns, without those that are hidden or would be empty in every row.
    private static func usualFields(of report: ExpensesReport, on canvas: BlockCanvas) -> [Field] {
        var optional = report.usedOptionalFields
        if canvas.page.site.options.notesRepeatNames { optional.removeAll { $0 == .notes } }
        // The site says which account a row is in only where it has each account's rows anyway.
        if !canvas.page.site.plan.rowFinder.kindsByAccount.contains(canvas.source.selection.kind)
            || canvas.page.site.delivery.standsAlone
        {
            optional.removeAll { $0 == .account }
        }
        let first: [Field] =
            report.hasCleanedNames
            ? [.date, .merchant, .category, .name] : [.date, .name, .category]
        let fields = first + optional + [.amount]
        return fields.filter { !canvas.ledger.hiddenFields.contains($0) }
    }

    private var fields: [Field] { columns.fields }
    private var listing: RowListing { report.listing }
    private var formats: Formats { canvas.formats }
    private var kind: String { canvas.source.kind.rawValue }

    var template: String { "expenses" }
    var detailPath: String? {
        guard listing.limitedFrom != nil else { return nil }
        return canvas.page.site.plan.rowFinder.wholeList(
            of: canvas.source.selection.kind, testing: .category)
    }
    var defaultTitle: String? { canvas.words["rowsTitle.\(kind)"] }

    var scriptData: BlockScriptData? {
        .rows(
            RowList(
                rows: listing.rows, columns: columns, order: listing.order,
                hasSections: report.hasMonths, ownSections: report.ownSections))
    }

    var values: TemplateValue {
        let count = listing.rows.count
        let shownCount = min(count, RowList.firstBatch)
        return [
            "headings": .list(fields.map(heading)),
            "sections": .list(sections),
            "count": .text(formats.count(count)),
            "countText": .text(countText),
            // These two are for templates that word the count themselves, as those of 0.1.0 do.
            "noun": .text(canvas.words["rowNoun.\(kind)", for: count]),
            "limitedFrom": TemplateValue(listing.limitedFrom.map(formats.count)),
            "shownCount": .text(formats.count(shownCount)),
            "hasMore": .flag(shownCount < count),
            "total": TemplateValue(fields.contains(.amount) ? formats.money(listing.total) : nil),
            "hasInferred": .flag(columns.hasInferredCategory(among: listing.rows)),
            "closing": columns.moneyFields.isEmpty
                ? .null : sums(of: listing.rows, label: canvas.words["measure.total"]),
            "isUsual": .flag(report.fields == nil),
            "isStatement": .flag(columns.hasColumnSums || report.ownSections != nil),
            "isWide": .flag(report.fields?.count ?? 0 > Self.roomyColumnCount),
            "hasFilter": .flag(canvas.followsFilter),
        ]
    }

    /// "8 expenses", or "8 expenses of 120".
    private var countText: String {
        let count = listing.rows.count
        guard let all = listing.limitedFrom else {
            return canvas.labels.counted("rowCount.\(kind)", count)
        }
        return canvas.labels.counted("limitedRowCount.\(kind)", count, ["all": formats.count(all)])
    }

    private func heading(of field: Field) -> TemplateValue {
        var direction: String?
        if let key = listing.order.first, key.field == field {
            direction = key.isAscending ? "ascending" : "descending"
        }
        return [
            "field": .text(field.name), "label": .text(columns.heading(of: field, on: canvas)),
            "sorted": TemplateValue(direction),
            "style": TemplateValue(ListColumn(field, on: canvas).style),
        ]
    }

    /// `scripts/rows.js` gives the same template the same values.
    private var sections: [TemplateValue] {
        let grouping = report.ownSections?.grouping ?? .time(.month)
        let cells = RowCells(of: columns, canvas: canvas)
        return report.firstSections.map { section in
            [
                "month": section.key.map {
                    sums(of: section.allRows, label: canvas.labels.label($0, by: grouping))
                } ?? .null,
                "columnCount": TemplateValue(fields.count),
                "rows": .list(section.rows.map { cells.row($0) }),
            ]
        }
    }

    /// What `rows/sums` receives: a section's heading, or the closing line.
    private func sums(of rows: [Row], label: String) -> TemplateValue {
        func sum(_ field: Field) -> String {
            columns.moneyFields.contains(field)
                ? formats.money(canvas.ledger.measuring(field).total(of: rows)) : ""
        }
        let cells = fields.dropFirst(columns.labelSpan).map { field -> TemplateValue in
            [
                "field": .text(field.name), "label": .text(canvas.labels.heading(of: field)),
                "text": .text(sum(field)),
            ]
        }
        return [
            "label": .text(label),
            "subtotal": .text(sum(columns.hasColumnSums ? fields[0] : .amount)),
            "columnCount": TemplateValue(columns.labelSpan), "sums": .list(cells),
        ]
    }
}
