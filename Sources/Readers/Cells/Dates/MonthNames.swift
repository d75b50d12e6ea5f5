import Foundation
import Ledger

/// Month names in the languages that banks and spreadsheets commonly write.
enum MonthNames {
    private static let folding = Folding([.letterCase, .accents])
    private static let shortestName = 3

    /// English comes first, and spares most files the cost of loading the others.
    private static let english = [
        "january", "february", "march", "april", "may", "june",
        "july", "august", "september", "october", "november", "december",
    ]
    private static let otherLocales = [
        "de", "de_AT", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "pl", "tr", "ru", "id", "ro",
        "hu",
    ]
    /// Short names that programs write and the locales do not list.
    private static let unlisted = ["mrz": 3]

    /// Lists of twelve names, January first.
    private static let others: [[String]] = otherLocales.flatMap { identifier in
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: identifier)
        let lists: [[String]?] = [
            formatter.monthSymbols, formatter.standaloneMonthSymbols, formatter.shortMonthSymbols,
        ]
        return lists.map { names in (names ?? []).map(folding.apply) }
    }

    /// Any word of a statement may be asked about, and most start like no month.
    private static let othersByStart = Dictionary(
        grouping: others.flatMap { names in zip(names, 1...).map { (name: $0, month: $1) } }
    ) { $0.name.prefix(shortestName) }

    /// The month that a whole or shortened name stands for, if it can mean only one.
    static func month(named name: String) -> Int? {
        let word = folding.apply(to: name)
        guard word.count >= shortestName else { return nil }
        if let index = english.firstIndex(where: { $0.hasPrefix(word) }) { return index + 1 }
        if let month = unlisted[word] { return month }
        let alike = othersByStart[word.prefix(shortestName)] ?? []
        let months = Set(alike.filter { $0.name.hasPrefix(word) }.map(\.month))
        return months.count == 1 ? months.first : nil
    }
}
