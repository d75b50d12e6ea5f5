import Foundation
import Ledger
import Reports
import Support

/// Money, counts and dates as the site's locale writes them. Making one takes milliseconds, and
/// using it is cheap enough for a row loop.
package final class Formats: Sendable {
    /// Stands where there is no such figure, as for the average of no rows.
    static let noFigure = "–"

    package let currency: Currency
    /// Such as `de-CH`.
    let languageTag: String
    let day: DatePattern
    let dayAndMonth: DatePattern
    let month: DatePattern
    let monthAlone: DatePattern
    let shortMonth: DatePattern
    let shortMonthAndYear: DatePattern
    private let moneyPattern: NumberPattern
    private let plainPattern: NumberPattern
    private let percentPattern: NumberPattern
    /// From Monday.
    private let weekdays: [String]
    private let shortWeekdays: [String]
    private let weekdayLetters: [String]

    /// Dates have words in them, so they may follow another locale than numbers do.
    package init(locale given: Locale, datesIn wording: Locale? = nil, currency: Currency) {
        // Whatever the region's habit, the digits are 0 to 9 and the calendar is the data's own.
        let habits = "@calendar=gregorian;numbers=latn"
        let locale = Locale(identifier: given.identifier + habits)
        let wording = wording ?? given
        self.currency = currency
        languageTag = wording.identifier.replacing("_", with: "-")
        moneyPattern = NumberPattern { value in
            value.formatted(
                .currency(code: currency.code).precision(.fractionLength(1)).locale(locale))
        }
        plainPattern = NumberPattern { value in
            value.formatted(.number.precision(.fractionLength(1)).locale(locale))
        }
        percentPattern = NumberPattern { value in
            (value / 100).formatted(.percent.precision(.fractionLength(1)).locale(locale))
        }

        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: wording.identifier + habits)
        day = DatePattern("yMMMd", formatter: formatter)
        dayAndMonth = DatePattern("MMMd", formatter: formatter)
        month = DatePattern("yMMMM", formatter: formatter)
        monthAlone = DatePattern("LLLL", formatter: formatter)
        shortMonth = DatePattern("LLL", formatter: formatter)
        shortMonthAndYear = DatePattern("yMMM", formatter: formatter)
        weekdays = Self.fromMonday(formatter.standaloneWeekdaySymbols)
        weekdayLetters = Self.fromMonday(formatter.veryShortStandaloneWeekdaySymbols)
        shortWeekdays = Self.fromMonday(formatter.shortStandaloneWeekdaySymbols)
    }

    /// Foundation's lists start on Sunday.
    private static func fromMonday(_ names: [String]?) -> [String] {
        guard let names, names.count == 7 else { return Weekday.allCases.map(\.rawValue) }
        return Array(names[1...] + names[..<1])
    }

    func money(_ minorUnits: Int) -> String {
        moneyPattern.text(minorUnits, decimals: currency.decimals)
    }

    /// An amount in another currency than the site's, which is named by its code.
    func money(_ minorUnits: Int, in other: Currency) -> String {
        "\(plainPattern.text(minorUnits, decimals: other.decimals))\u{A0}\(other.code)"
    }

    func signedMoney(_ minorUnits: Int) -> String {
        (minorUnits > 0 ? "+" : "") + money(minorUnits)
    }
    func count(_ number: Int) -> String { plainPattern.text(number) }
    /// A number as its format has it. A whole
    /// number of no format may be a year or a reference, and stays as it is.
    func number(_ number: Fraction, as format: FieldFormat?, decimals: Int) -> String {

        let text =
            switch format {
            case .money: number.rounded(toScale: currency.decimals).map(money)
            case .percent:
                number.rounded(toScale: max(2, decimals)).map {
                    percentPattern.text($0, decimals: max(2, decimals) - 2)
                }
            case nil where decimals == 0: String?.none
            default:
                number.rounded(toScale: decimals).map { plainPattern.text($0, decimals: decimals) }
            }
        return text ?? number.text
    }

    func percent(thousandths: Int) -> String { percentPattern.text(thousandths, decimals: 1) }

    func signedPercent(thousandths: Int) -> String {
        (thousandths > 0 ? "+" : "") + percent(thousandths: thousandths)
    }

    /// An amount on an axis, without decimals where its ticks need none.
    func tick(_ minorUnits: Int, step: Int) -> String {
        let unit = Int.powerOfTen(currency.decimals)
        return step.isMultiple(of: unit) ? moneyPattern.text(minorUnits / unit) : money(minorUnits)
    }

    /// `whole` is the total that a share is of.
    func figure(_ measure: Measure, of tally: Tally, whole: Int) -> String {
        guard let value = tally.value(of: measure, whole: whole) else { return Self.noFigure }
        switch measure {
        case .count: return count(value)
        case .share: return percent(thousandths: value)
        case .total, .average, .min, .max: return money(value)
        }
    }

    /// "Mar 1 – Mar 31, 2025". A year that both ends share is written once, if it comes last.
    func dates(_ days: ClosedRange<Day>) -> String {
        let first = days.lowerBound
        let last = days.upperBound
        guard first != last else { return day.text(first) }
        let yearComesLast = !day.text(first).hasPrefix(String(first.parts.year))
        let start = first.parts.year == last.parts.year && yearComesLast ? dayAndMonth : day
        let range = "\(start.text(first)) – \(day.text(last))"
        // Hebrew and Arabic dates fall apart in a line that runs from the left.
        let runsFromRight = range.unicodeScalars.contains { (0x590...0x8FF).contains($0.value) }
        return runsFromRight ? "\u{2067}\(range)\u{2069}" : range
    }

    func name(of weekday: Weekday) -> String { weekdays[weekday.index] }

    /// The locale's own short name. The first letters will not do: in Hebrew, Vietnamese and
    /// Turkish several days share those.
    func shortName(of weekday: Weekday) -> String { shortWeekdays[weekday.index] }

    func letter(of weekday: Weekday) -> String { weekdayLetters[weekday.index] }

    var json: JSON {
        [
            "language": .string(languageTag),
            "currency": .string(currency.code),
            "decimals": .integer(currency.decimals),
            "money": moneyPattern.json,
            "plain": plainPattern.json,
            "percent": percentPattern.json,
            "day": day.json,
            "month": month.json,
        ]
    }
}
