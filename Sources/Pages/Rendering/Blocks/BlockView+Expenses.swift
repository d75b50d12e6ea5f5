import Ledger
import Markup
import Query
import Reports
import Support

extension BlockView {
    func expenses(addingTo data: inout RowData) -> Presentation {
        var kept = block.selection
        kept.sort = block.rowOrder
        kept.limit = block.definition.limit
        let listed = kept.limited(rows, in: context)
        let fields = block.fields.isEmpty ? defaultFields(for: listed) : block.fields
        // A month that a limit has cut short would get a subtotal that is not the month's.
        let hasSections =
            block.rowOrder[0].field == .date && listed.count == rows.count && fields.contains(.date)
            && fields.contains(.amount)
        let list = RowList(
            rows: listed, fields: fields, order: block.rowOrder, hasSections: hasSections)
        data.add(list, of: self)

        let first = context.sorter.sorted(listed, by: list.order, limit: RowList.firstBatch)
        let headings = fields.map { field -> TemplateValue in
            let direction =
                list.order[0].field == field
                ? (list.order[0].isAscending ? "ascending" : "descending") : nil
            return [
                "field": .text(field.name), "label": .text(field.title),
                "sorted": TemplateValue(direction),
            ]
        }
        let values: TemplateValue = [
            "headings": .list(headings), "sections": .list(sections(of: list, showing: first)),
            "count": .text(formats.count(listed.count)),
            "shownCount": .text(formats.count(first.count)),
            "total": TemplateValue(
                fields.contains(.amount) ? formats.money(ledger.total(of: listed)) : nil),
            "noun": .text(listed.count == 1 ? nouns.one : nouns.many),
            "hasMore": .flag(first.count < listed.count),
            "limitedFrom": TemplateValue(
                listed.count < rows.count ? formats.count(rows.count) : nil),
            "hasFilter": .flag(followsFilter),
        ]
        return ("expenses", nouns.many.withCapital, values)
    }

    /// The usual columns, without those that would be empty for all of `rows`.
    private func defaultFields(for rows: [Row]) -> [Field] {
        let optional = [Field.notes, .tags, .isBusiness].filter { field in
            let column = ledger.coded(field)
            let no = Array("false".utf8)
            func isEmpty(_ code: Int32) -> Bool {
                column.strings.isBlank(code)
                    || (field == .isBusiness && column.strings.string(code, equals: no))
            }
            return column.strings.count > 1 && !(field == .notes && renderer.site.notesRepeatNames)
                && rows.contains { !isEmpty(column.codes[$0]) }
        }
        return ([.date, .name, .category] + optional + [.amount]).filter {
            !ledger.hiddenFields.contains($0)
        }
    }

    /// `scripts/rows.js` gives the same template the same values.
    private func sections(of list: RowList, showing rows: [Row]) -> [TemplateValue] {
        var cells = RowCells(fields: list.fields, view: self)
        var (sections, rest) = ([TemplateValue](), rows[...])
        while let first = rest.first {
            let day = ledger.days[first]
            let month =
                day == .undated
                ? Period(first: day, last: day) : context.calendar.period(.month, containing: day)
            let (days, span) = (ledger.days, month.days ?? day...day)
            let own = rest.prefix { !list.hasSections || span.contains(days[$0]) }
            rest = rest.dropFirst(own.count)
            let heading: TemplateValue = [
                "label": .text(day == .undated ? Field.date.placeholder : formats.month.text(day)),
                "subtotal": .text(
                    list.hasSections
                        ? formats.money(ledger.total(of: ledger.narrow(list.rows, to: month))) : ""),
            ]
            sections.append([
                "month": list.hasSections ? heading : .null,
                "columnCount": TemplateValue(list.fields.count),
                "rows": .list(own.map { cells.row($0) }),
            ])
        }
        return sections
    }
}
