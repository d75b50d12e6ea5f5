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
        labels = Labels(
            formats: formats, words: words, calendar: page.context.calendar,
            ledger: page.context.ledger)
    }

    /// In a file that has `each`, a title with `{{value}}` is for the generated pages, and one
    /// without is for the list of them.
    var title: String {
        let written = page.definition.title
        let isForGenerated = written.map(Self.holdsGroupValue) ?? false
        if let position = page.position, !isForGenerated, !page.definition.opensLatest {
            return name(of: position.key, by: position.grouping)
        }
        if let written, page.listed == nil || !isForGenerated { return filled(written) }
        return nameFromFile
    }

    /// The title of the list page above a generated page, whose own values it cannot use.
    var listTitle: String {
        guard let title = page.definition.title?.text, !title.utf8.contains("{{".utf8) else {
            return nameFromFile
        }
        return title
    }

    /// Goes to the list or to the generated pages as the title does.
    var description: String? {
        guard let written = page.definition.description else { return nil }
        let isForList =
            page.definition.each != nil && !page.definition.opensLatest
            && !Self.holdsGroupValue(written)
        let isList = page.listed != nil
        return isForList == isList ? filled(written) : nil
    }

    var dates: String? {
        page.selection.days(of: page.rows, in: page.context.ledger).map(labels.formats.dates)
    }

    /// Every name was checked when the page was planned.
    func text(of name: SourceText) -> String {
        (try? page.figures.figure(named: name)).map(labels.text) ?? ""
    }

    /// A title or description with its values put in.
    func filled(_ source: SourceText) -> String {
        let bytes = MarkdownDocument.replacingValues(source.text) { name, _ in
            Array(text(of: SourceText(name, at: source.span)).utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// What a template's `page` has of these.
    var templateValues: TemplateValue {
        func object(_ names: some Sequence<String>, _ value: (String) -> TemplateValue)
            -> TemplateValue
        {
            .dictionary(Dictionary(names.map { ($0, value($0)) }) { first, _ in first })
        }
        let figures = page.figures
        let span = page.definition.file.span(0..<0)
        func own(_ name: String) -> TemplateValue {
            .text(figures.own[name].map(labels.text) ?? text(of: SourceText(name, at: span)))
        }
        let values = object(figures.values.keys) { name in
            guard case .rows(let rows) = figures.values[name] else {
                return .text(text(of: SourceText(name, at: span)))
            }
            return object(rows.names) { TemplateValue(rows[$0].map(labels.text)) }
        }
        let variables = object(figures.variables.keys) { name in
            TemplateValue(figures.variables[name].map { labels.text(of: .variable($0)) })
        }
        return [
            "values": values, "variables": variables, "total": own("total"), "count": own("count"),
            "average": own("average"), "monthlyAverage": own("monthlyAverage"),
            "dailyAverage": own("dailyAverage"), "period": own("period"), "value": own("value"),
            "today": own("today"),
        ]
    }

    /// A generated page's name. That of a category is its last level, since the breadcrumbs show
    /// the others.
    func name(of key: GroupKey, by grouping: Grouping) -> String {
        var name = labels.label(key, by: grouping)
        if grouping == .field(.category), let levels = key.path.map(CategoryPath.levels),
            levels.count > 1, let level = levels.last
        {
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

    static func holdsGroupValue(_ source: SourceText) -> Bool {
        source.text.utf8.contains(UInt8(ascii: "{"))
            && source.text.filter { $0 != " " }.lowercased().contains("{{value}}")
    }
}
