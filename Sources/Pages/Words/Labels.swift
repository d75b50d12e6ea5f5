import Ledger
import Reports
import Support

/// What a page calls fields, groups and periods: the catalogue's words with the locale's dates.
/// File names and JSON use `GroupKey.text` instead, which is the same in every language.
final class Labels: Sendable {
    let formats: Formats
    let words: Words
    let calendar: SiteCalendar
    let ledger: Ledger

    init(formats: Formats, words: Words, calendar: SiteCalendar, ledger: Ledger) {
        self.formats = formats
        self.words = words
        self.calendar = calendar
        self.ledger = ledger
    }

    /// An entry in the plural form for `count`, which also fills its `{count}`.
    func counted(_ key: String, _ count: Int, _ values: [String: String] = [:]) -> String {
        var values = values
        values["count"] = formats.count(count)
        return words[key, for: count, values]
    }

    /// A source's own field keeps the name that its owner gave it.
    func heading(of field: Field) -> String {
        ledger.styles[field]?.title
            ?? (Self.isInCatalogue(field) ? words["heading.\(field.name)"] : field.title)
    }

    private static func isInCatalogue(_ field: Field) -> Bool {
        Field.standard.contains(field) || Field.derived.contains(field)
    }

    func heading(of grouping: Grouping) -> String {
        grouping.field.map(heading) ?? words["heading.\(grouping.name)"]
    }

    /// "By category and month", or for a money field "Net by category".
    func title(by groupings: [Grouping], of measured: Field = .amount) -> String {
        let values = ["groups": afterBy(groupings), "measure": heading(of: measured)]
        return words[measured == .amount ? "byGroups" : "measureByGroups", values]
    }

    /// One grouping or two, as they follow "by".
    func afterBy(_ groupings: [Grouping]) -> String {
        let names = groupings.map { grouping in
            if let title = grouping.field.flatMap({ ledger.styles[$0]?.title }) { return title }
            if let field = grouping.field, !Self.isInCatalogue(field) {
                return field.title.lowercased()
            }
            return words["afterBy.\(grouping.name)"]
        }
        guard names.count == 2 else { return names.first ?? "" }
        return words["twoGroups", ["first": names[0], "second": names[1]]]
    }

    func name(of account: Account) -> String {
        let name = account.name.flatMap { $0.isEmpty ? nil : $0 } ?? missing(.account)
        guard let database = account.database else { return name }
        return words["accountInDatabase", ["account": name, "database": database]]
    }

    func names(of accounts: [Account]) -> String {
        accounts.map(name).joined(separator: words["listSeparator"])
    }

    /// What a row without a value in this field has in its place.
    func missing(_ field: Field) -> String {
        words.ifKnown("missing.\(field.name)") ?? words["missing.any"]
    }

    func flag(_ isSet: Bool, of field: Field?) -> String {
        if field == .isBusiness { return isSet ? words["business"] : words["personal"] }
        return isSet ? words["yes"] : words["no"]
    }

    /// A field's value in the locale's way, and for its format. Nil is empty.
    func text(_ value: Value, of field: Field) -> String {
        let format = field == .amount ? .money : ledger.styles[field]?.format
        switch value {
        case .day(let day): return formats.day.text(day)
        case .number(let number) where field != .id:
            return formats.number(
                number, as: format, decimals: format == .money ? 0 : decimals(of: number, in: field)
            )
        case .list(let items): return items.compactMap(\.stored).joined(separator: ", ")
        case .text(let text) where format == .file:
            return AttachmentFolder.paths(in: text).map(Self.fileName).joined(separator: ", ")
        default: return text(value.stored ?? "", of: field)
        }
    }

    /// As many as any row has, so that a column lines up. A division leaves too many for that: then a
    /// computed number has three, and any other its own.
    private func decimals(of number: Fraction, in field: Field) -> Int {
        let most = ledger.decimals(of: field)
        guard most > 8 else { return most }
        let isComputed = ledger.styles[field]?.inputs != nil
        return isComputed && number.rounded(toScale: 3) != 0
            ? 3 : DecimalNumber(number.text)?.scale ?? 0
    }

    /// The folders above a file are of no use to a reader, and may be private.
    static func fileName(_ path: String) -> String { Path.split(path).last ?? "" }

    /// A stored text as a page shows it. `scripts/rows.js` does the same.
    func text(_ stored: String, of field: Field?) -> String {
        if field == .kind { return words.ifKnown("kindName.\(stored)") ?? stored }
        guard field == .category else { return stored }
        var levels = CategoryPath.levels(stored)
        levels[0] = words.ifKnown("category.\(levels[0])") ?? levels[0]
        return levels.joined(separator: " \(Self.levelMark) ")
    }

    /// "Cafes" for the category that `text(_:of:)` shows as "Food › Cafes".
    static func lastLevel(of label: String) -> String {
        String(label.split(separator: levelMark).last ?? "").trimmed
    }

    private static let levelMark: Character = "›"

    /// The name of a period that is one unit of time, or else its dates. Nil if an end is open.
    func name(of period: Period) -> String? {
        name(ofSingle: period) ?? period.days.map(formats.dates)
    }

    /// Nil for a period of several units, and for a week, which has no name.
    func name(ofSingle period: Period) -> String? {
        guard period.unit != .week, let index = calendar.onlyIndex(of: period) else { return nil }
        return name(of: period.unit, index)
    }

    private func name(of unit: TimeUnit, _ index: Int) -> String {
        switch unit {
        case .day:
            return formats.day.text(calendar.start(of: .day, index))
        case .week:
            return calendar.period(.week, index...index).days.map(formats.dates) ?? ""
        case .month:
            return formats.month.text(calendar.start(of: .month, index))
        case .quarter:
            let year = calendar.name(ofYear: index / 4)
            return words["quarterOfYear", ["number": String(index % 4 + 1), "year": year]]
        case .year:
            return calendar.name(ofYear: index)
        }
    }

    func label(_ key: GroupKey, by grouping: Grouping) -> String {
        switch key {
        case .time(let unit, let index): name(of: unit, index)
        case .weekday(let weekday): formats.name(of: weekday)
        case .missing: missing(grouping.field ?? .date)
        case .other: words["otherGroups"]
        case .branch(let path): text(path, of: grouping.field)
        case .value(.flag(let isSet)): flag(isSet, of: grouping.field)
        case .monthOfYear(let month):
            formats.monthAlone.text(Day(year: 2000, month: month, clampedDay: 1))
        case .value(let value): text(value, of: grouping.field ?? .date)
        }
    }

    /// One for each group. What `top` folded is "Other", unless a real group has that name.
    func labels(of partition: Partition) -> [String] {
        let labels = partition.keys.map { label($0, by: partition.grouping) }
        guard partition.keys.last == .other, labels.dropLast().contains(words["otherGroups"]) else {
            return labels
        }
        return labels.dropLast() + [words["otherGroupsBesideOther"]]
    }

    /// With months cut short, for the heads of columns and the value under the pointer.
    func shortLabels(of partition: Partition) -> [String] {
        guard partition.grouping == .time(.month) else { return labels(of: partition) }
        return partition.keys.map { key in
            guard case .time(.month, let index) = key else { return label(key, by: .time(.month)) }
            return formats.shortMonthAndYear.text(calendar.start(of: .month, index))
        }
    }
}
