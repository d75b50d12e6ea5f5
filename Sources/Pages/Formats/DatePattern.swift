import Foundation
import Ledger
import Support

/// How a locale writes one kind of date. It is learnt from Foundation once, since Foundation is
/// slow for each value, and `scripts/format.js` applies the same pattern in the browser.
struct DatePattern: Sendable {
    private enum Part {
        case literal(String)
        case year
        /// Twelve names, or numbers as text.
        case months([String])
        case day(digits: Int)
    }

    private var parts: [Part] = []

    /// `skeleton` names the parts wanted, as in `yMMMd`.
    init(_ skeleton: String, formatter: DateFormatter) {
        let pattern = DateFormatter.dateFormat(
            fromTemplate: skeleton, options: 0, locale: formatter.locale)
        var rest = (pattern ?? "y-MM-dd")[...]
        var isQuoted = false
        while let character = rest.popFirst() {
            if character == "'" {
                isQuoted.toggle()
            } else if isQuoted || !character.isASCII || !character.isLetter {
                parts.append(.literal(String(character)))
            } else {
                let length = 1 + rest.prefix { $0 == character }.count
                rest = rest.dropFirst(length - 1)
                if let part = Self.part(character, length: length, formatter) { parts.append(part) }
            }
        }
    }

    /// What a run of one letter stands for. Nil for what a site does not show, such as the era.
    private static func part(_ letter: Character, length: Int, _ formatter: DateFormatter) -> Part?
    {
        switch letter {
        case "y": .year
        case "d": .day(digits: length)
        case "M": .months(monthNames(length: length, standingAlone: false, formatter))
        case "L": .months(monthNames(length: length, standingAlone: true, formatter))
        default: nil
        }
    }

    private static func monthNames(
        length: Int, standingAlone: Bool, _ formatter: DateFormatter
    ) -> [String] {
        let names: [String]? =
            switch length {
            case 1, 2: nil
            case 3:
                standingAlone ? formatter.shortStandaloneMonthSymbols : formatter.shortMonthSymbols
            default: standingAlone ? formatter.standaloneMonthSymbols : formatter.monthSymbols
            }
        if let names, names.count == 12 { return names }
        return (1...12).map { $0.padded(to: length) }
    }

    func text(_ day: Day) -> String {
        let date = day.parts
        var text = ByteWriter()
        for part in parts {
            switch part {
            case .literal(let literal): text.append(literal)
            case .year: text.append(String(date.year))
            case .months(let names): text.append(names[date.month - 1])
            case .day(let digits): text.append(date.day.padded(to: digits))
            }
        }
        return text.text()
    }

    /// Text stands for itself, a list for the month's name, 0 for the year, and 1 or 2 for the
    /// day's digits.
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
