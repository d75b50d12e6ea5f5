import Ledger
import Markup
import Reports
import Support

/// A page's title, its dates, and the values that its text can hold.
struct PageText {
    let page: PagePlan
    let labels: Labels

    init(page: PagePlan, formats: Formats, words: Words) {
        self.page = page
        labels = Labels(formats: formats, words: words, calendar: page.context.calendar)
    }

    /// In a file that has `each`, a title with `{{value}}` is for the generated pages, and one
    /// without is for the list of them.
    var title: String {
        let written = page.definition.title
        let isForGenerated = written.map(Self.holdsGroupValue) ?? false
        if let position = page.position, !isForGenerated {
            return name(of: position.key, by: position.grouping)
        }
        if let written, page.listed == nil || !isForGenerated { return filled(written) }
        return nameFromFile
    }

    /// The title of the list page above a generated page, whose own values it cannot use.
    var listTitle: String {
        guard let title = page.definition.title?.text, !title.contains("{{") else {
            return nameFromFile
        }
        return title
    }

    /// Goes to the list or to the generated pages as the title does.
    var description: String? {
        guard let written = page.definition.description else { return nil }
        let isForList = page.definition.each != nil && !Self.holdsGroupValue(written)
        let isList = page.listed != nil
        return isForList == isList ? filled(written) : nil
    }

    var dates: String? {
        page.selection.days(of: page.rows, in: page.context.ledger).map(labels.formats.dates)
    }

    func text(of value: TextValue) -> String {
        let formats = labels.formats
        let context = page.context
        return switch value {
        case .total: formats.money(context.ledger.total(of: page.rows))
        case .count: formats.count(page.rows.count)
        case .average: formats.money(Tally(page.rows, in: context.ledger).average)
        case .monthlyAverage:
            formats.money(page.selection.monthlyAverage(of: page.rows, in: context))
        case .period: labels.name(of: page.selection.period) ?? dates ?? labels.words["allTime"]
        case .today: formats.day.text(context.today)
        case .value: page.position.map { labels.label($0.key, by: $0.grouping) } ?? ""
        }
    }

    /// A title or description with its values put in. Their names were checked when it was read.
    func filled(_ source: SourceText) -> String {
        let bytes = MarkdownDocument.replacingValues(source.text) { name, _ in
            let value: TextValue? = try? SourceText(name, at: source.span).choice("value")
            return Array((value.map(text) ?? "").utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A generated page's name. That of a category is its last level, since the breadcrumbs show
    /// the others.
    func name(of key: GroupKey, by grouping: Grouping) -> String {
        var name = labels.label(key, by: grouping)
        if grouping == .field(.category), let level = key.path.map(CategoryPath.levels)?.last {
            name = level
        }
        return name.trimmed.isEmpty ? labels.words["blankTitle"] : name
    }

    /// "No expenses this month."
    func emptyMessage(for selection: Selection) -> String {
        let period = selection.period
        let current = labels.calendar.period(period.unit, containing: page.context.today)
        let when =
            if period.isAll {
                "ever"
            } else if period.unit != .day, period == current {
                period.unit.rawValue
            } else {
                "period"
            }
        return labels.words["empty.\((selection.kind ?? .expense).rawValue).\(when)"]
    }

    private var nameFromFile: String {
        let fileName = Path.split(page.definition.name).last ?? ""
        return fileName.replacing("-", with: " ").replacing("_", with: " ").withCapital
    }

    private static func holdsGroupValue(_ source: SourceText) -> Bool {
        source.text.filter { $0 != " " }.lowercased().contains("{{value}}")
    }
}
