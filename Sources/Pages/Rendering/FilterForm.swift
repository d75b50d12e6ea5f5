import Ledger
import Markup
import Reports

/// What the template `filter` receives.
struct FilterForm {
    /// These have controls of their own, or are free text.
    private static let withoutChip: Set<Field> = [.id, .category, .notes, .isBusiness, .inferred]

    let canvas: PageCanvas
    /// The columns of the list that the filter works on.
    let fields: [Field]

    private var page: PagePlan { canvas.plan }
    private var ledger: Ledger { page.context.ledger }

    var values: TemplateValue {
        let searchable = fields.filter { [.text, .list].contains(ledger[$0].type) }
        let chips = fields.filter { field in
            guard !Self.withoutChip.contains(field), field != .name || !fields.contains(.merchant)
            else { return false }
            let format = ledger.styles[field]?.format
            return format == .percent
                || format != .file && [.text, .list, .boolean].contains(ledger[field].type)
        }
        return [
            "searchFields": .list(searchable.map(choice)),
            "chips": .list(chips.map(choice)),
            "periods": .list(periods),
            "hasCategories": .flag(fields.contains(.category)),
            "hasBusiness": .flag(fields.contains(.isBusiness)),
            "hasValuesInText": .flag(page.parts.contains { $0.valueName != nil }),
        ]
    }

    private func choice(_ field: Field) -> TemplateValue {
        ["field": .text(field.name), "label": .text(canvas.labels.heading(of: field))]
    }

    /// The latest months and years of the page's rows, without any that would hold them all.
    private var periods: [TemplateValue] {
        guard let span = ledger.span(of: page.rows) else { return [] }
        let calendar = page.context.calendar
        let newest = max(span.lowerBound, min(span.upperBound, page.context.today))
        let month = calendar.index(of: .month, containing: newest)
        let year = calendar.index(of: .year, containing: newest)
        let choices: [(TimeUnit, ClosedRange<Int>)] = [
            (.month, month...month), (.month, month - 1...month - 1), (.month, month - 2...month),
            (.month, month - 11...month),
            (.year, year...year), (.year, year - 1...year - 1),
        ]
        return choices.compactMap { unit, indices in
            let period = calendar.period(unit, indices)
            guard let days = period.days, days.overlaps(span), days.clamped(to: span) != span else {
                return nil
            }
            let label =
                canvas.labels.name(ofSingle: period)
                ?? canvas.labels.counted("filter.latestMonths", indices.count)
            return [
                "label": .text(label), "from": .text(days.lowerBound.iso),
                "to": .text(days.upperBound.iso),
            ]
        }
    }
}
