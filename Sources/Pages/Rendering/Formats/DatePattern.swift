import Foundation
import Ledger
import Support

/// How a locale writes one kind of date, learnt once and shared with `scripts/format.js`.
struct DatePattern: Sendable {
    private enum Part {
        case literal(String)
        case year
        case months([String])
        case day(digits: Int)
    }

    private var parts: [Part] = []

    /// `skeleton` names the parts wanted, as in `yMMMd`.
    init(_ skeleton: String, formatter: DateFormatter) {
        var rest =
            (DateFormatter.dateFormat(fromTemplate: skeleton, options: 0, locale: formatter.locale)
            ?? "y-MM-dd")[...]
        var isQuoted = false
        while let character = rest.popFirst() {
            if character == "'" {
                isQuoted.toggle()
                continue
            }
            guard !isQuoted, character.isASCII, character.isLetter else {
                parts.append(.literal(String(character)))
                continue
            }
            let length = 1 + rest.prefix { $0 == character }.count
            rest = rest.dropFirst(length - 1)
            switch character {
            case "y": parts.append(.year)
            case "d": parts.append(.day(digits: length))
            case "M", "L":
                parts.append(
                    .months(Self.months(length: length, standsAlone: character == "L", formatter)))
            default: break
            }
        }
    }

    private static func months(length: Int, standsAlone: Bool, _ formatter: DateFormatter)
        -> [String]
    {
        let names: [String]? =
            switch (length, standsAlone) {
            case (...2, _): nil
            case (3, false): formatter.shortMonthSymbols
            case (3, true): formatter.shortStandaloneMonthSymbols
            case (_, false): formatter.monthSymbols
            case (_, true): formatter.standaloneMonthSymbols
            }
        return names.flatMap { $0.count == 12 ? $0 : nil } ?? (1...12).map { $0.padded(to: length) }
    }

    func text(_ day: Day) -> String {
        let written = day.parts
        let year = written.year
        let month = written.month
        let day = written.day
        var text = ""
        for part in parts {
            switch part {
            case .literal(let literal): text += literal
            case .year: text += String(year)
            case .months(let names): text += names[month - 1]
            case .day(let digits): text += digits > 1 ? day.padded(to: digits) : String(day)
            }
        }
        return text
    }

    /// Text stands for itself, a list for the month's name, 0 for the year, and 1 or 2 for the day's digits.
    var json: JSON {
        .array(
            parts.map { part in
                switch part {
                case .literal(let literal): .string(literal)
                case .year: .integer(0)
                case .months(let names): JSON(names)
                case .day(let digits): .integer(digits)
                }
            })
    }
}
