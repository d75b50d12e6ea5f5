import Ledger
import Markup
import Reports
import Support

/// A page's title, its dates, and the values that its text can hold.
struct PageText {
    let page: PagePlan
    let formats: Formats

    var title: String {
        let written = page.definition.title
        let namesValue = written.map { Self.holdsValue($0.text) } ?? false
        if let position = page.position, !namesValue { return shortLabel(position.key) }
        if let written, page.listed == nil || !namesValue { return filled(written) }
        return nameFromFile
    }

    /// The title of the list page above a generated page.
    var listTitle: String {
        page.definition.title.flatMap { $0.text.contains("{{") ? nil : $0.text } ?? nameFromFile
    }

    var description: String? {
        guard let written = page.definition.description else { return nil }
        let isForList = page.definition.each != nil && !Self.holdsValue(written.text)
        return isForList == (page.listed != nil) ? filled(written) : nil
    }

    var dates: String? {
        page.selection.days(of: page.rows, in: page.context.ledger).map(formats.dates)
    }

    func value(_ value: PageDefinition.TextValue) -> String {
        let context = page.context
        switch value {
        case .total: return formats.money(context.ledger.total(of: page.rows))
        case .count: return formats.count(page.rows.count)
        case .average: return formats.money(Tally(page.rows, in: context.ledger).average)
        case .monthlyAverage:
            return formats.money(page.selection.monthlyAverage(of: page.rows, in: context))
        case .period:
            return formats.name(of: page.selection.period, calendar: context.calendar) ?? dates
                ?? "all time"
        case .today: return formats.day.text(context.today)
        case .value:
            return page.position.map {
                formats.label($0.key, by: $0.grouping, calendar: context.calendar)
            } ?? ""
        }
    }

    /// A title or description with its values put in.
    func filled(_ source: SourceText) -> String {
        let bytes = MarkdownDocument.splitValues(source.text) { name, _ in
            let value: PageDefinition.TextValue? = try? SourceText(name, at: source.span).choice(
                "value")
            return Array((value.map(self.value) ?? "").utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A generated page's name. That of a category is its last level, since breadcrumbs show the others.
    func shortLabel(_ key: GroupKey) -> String {
        let grouping = page.position?.grouping ?? .weekday
        let last =
            grouping == .field(.category) ? key.path.flatMap { CategoryPath.levels($0).last } : nil
        let label = last ?? formats.label(key, by: grouping, calendar: page.context.calendar)
        return label.trimmed.isEmpty ? "(blank)" : label
    }

    private var nameFromFile: String {
        let words = (Path.split(page.definition.name).last ?? "").replacing("-", with: " ")
            .replacing("_", with: " ")
        return words.withCapital
    }

    private static func holdsValue(_ text: String) -> Bool {
        text.filter { $0 != " " }.lowercased().contains("{{value}}")
    }
}
