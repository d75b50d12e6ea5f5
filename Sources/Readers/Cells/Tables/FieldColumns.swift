import Foundation
import Ledger

/// The ledger's columns that describe a table's rows: everything but date, money, kind and
/// `isBusiness`. Any cell will do for these, so reading them cannot fail.
struct FieldColumns {
    private static let wordsForBooleans = CellWords.set("true false yes no")
    private static let lengthOfDay = "2025-03-05".utf8.count

    private(set) var columns: [Field: Column] = [:]
    /// The fields of the columns that play no role, in the table's order.
    private(set) var extraFields: [Field] = []
    /// Whether the table has no names, so that its notes serve as those too.
    let nameIsNotes: Bool

    /// Money out is positive in `amounts`.
    init(of table: RawTable, amounts: [DecimalNumber?], zone: TimeZone) {
        let parties = RowTexts.parties(of: table) { row in amounts[row].sign < 0 }
        let notes = table[.notes]?.texts
        nameIsNotes = parties == nil && notes != nil

        columns[.id] = Self.ids(of: table)
        add(parties ?? notes, as: .name)
        add(notes, as: .notes)
        add(RowTexts.categories(of: table), as: .category)
        add(table[.account]?.texts, as: .account)
        if let tags = table[.tags]?.texts {
            let lists = tags.mapValues { CodedColumn.list(of: CellWords.tags($0 ?? "")) }
            columns[.tags] = .coded(lists, .list)
        }
        for extra in table.extraColumns {
            let isTimeStamp = table.timeStampNames.contains(extra.column.name)
            columns[extra.field] =
                isTimeStamp
                ? Self.days(ofTimeStamps: extra.column, in: zone)
                : Self.typed(extra.column, named: extra.field)
            extraFields.append(extra.field)
        }
    }

    private mutating func add(_ texts: CodedColumn?, as field: Field) {
        if let texts { columns[field] = .coded(texts, .text) }
    }

    /// Without a column for them, rows are numbered from 1.
    private static func ids(of table: RawTable) -> Column {
        guard let column = table[.id] else {
            return .scaled((0..<table.count).map { $0 + 1 }, scale: 0)
        }
        return column.integers.map { .scaled($0, scale: 0) } ?? .coded(column.texts, .text)
    }

    /// Apps write the distant past or future for "never", which is no day.
    private static func days(ofTimeStamps column: RawColumn, in zone: TimeZone) -> Column {
        let days = column.texts.mapValues { text in
            guard let seconds = text.flatMap(Double.init) else { return nil }
            return LocalTime(unixTime: seconds + LocalTime.coreDataEpoch, in: zone)?.day.iso
        }
        return .coded(days, .date)
    }

    /// A column as the narrowest type that holds all its values.
    private static func typed(_ column: RawColumn, named field: Field) -> Column {
        let texts = column.texts
        guard !texts.strings.textCodes.allSatisfy(texts.strings.isBlank) else {
            return .coded(texts, .text)
        }
        // 0 and 1 are numbers, unless the name asks a question.
        let asksAQuestion = field.title.hasPrefix("Is ") || field.title.hasPrefix("Has ")
        func boolean(_ text: String) -> String? {
            guard asksAQuestion || wordsForBooleans.contains(text.lowercased()) else { return nil }
            return CellWords.flag(text).map { String($0) }
        }
        // Digits that were stored as text, such as "007", are a label and not a quantity.
        let holdsNumbers = column.holdsNumbers
        func number(_ text: String) -> String? {
            holdsNumbers || text.contains(".") ? DecimalNumber(text)?.shortest.text : nil
        }
        func day(_ text: String) -> String? {
            text.utf8.count == lengthOfDay ? Day(iso: text)?.iso : nil
        }
        return converting(texts, to: .boolean, by: boolean)
            ?? converting(texts, to: .number, by: number)
            ?? converting(texts, to: .date, by: day)
            ?? .coded(texts, .text)
    }

    /// Nil unless `convert` takes every value. An empty one becomes nil.
    private static func converting(
        _ texts: CodedColumn, to type: FieldType, by convert: (String) -> String?
    ) -> Column? {
        for case let text? in texts.strings where !text.isEmpty {
            guard convert(text) != nil else { return nil }
        }
        let converted = texts.mapValues { text in
            guard let text, !text.isEmpty else { return nil }
            return convert(text)
        }
        return .coded(converted, type)
    }
}
