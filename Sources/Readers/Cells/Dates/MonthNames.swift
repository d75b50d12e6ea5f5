import Foundation
import Ledger

/// Month names in the languages that banks and spreadsheets commonly write.
enum MonthNames {
    private static let english = [
        "january", "february", "march", "april", "may", "june", "july", "august", "september",
        "october", "november",
        "december",
    ]

    private static let others: [[String]] = [
        "de", "de_AT", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "pl", "tr", "ru", "id", "ro",
        "hu",
    ]
    .flatMap { identifier in
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: identifier)
        let lists: [[String]?] = [
            formatter.monthSymbols, formatter.standaloneMonthSymbols, formatter.shortMonthSymbols,
        ]
        return lists.map { ($0 ?? []).map(Folding([.letterCase, .accents]).apply) }
    }

    /// The month that a whole or shortened name stands for, if it can mean only one.
    static func month(named word: String) -> Int? {
        let word = Folding([.letterCase, .accents]).apply(to: word)
        guard word.count >= 3 else { return nil }
        if let index = english.firstIndex(where: { $0.hasPrefix(word) }) { return index + 1 }
        if word == "mrz" { return 3 }
        let matches = Set(
            others.flatMap { names in names.indices.filter { names[$0].hasPrefix(word) } })
        return matches.count == 1 ? matches.first.map { $0 + 1 } : nil
    }
}
