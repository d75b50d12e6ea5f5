import Foundation
import Ledger
import Reports
import Support

/// Money, counts, dates and the names of groups, as the site's locale writes them.
package struct Formats: Sendable {
    package let currency: Currency
    /// Such as `de-CH`.
    let languageTag: String
    let day: DatePattern
    let dayAndMonth: DatePattern
    let month: DatePattern
    let shortMonth: DatePattern
    let shortMonthAndYear: DatePattern
    private let moneyPattern: NumberPattern
    private let plainPattern: NumberPattern
    private let percentPattern: NumberPattern
    private let weekdays: [String]

    package init(locale given: Locale, currency: Currency) {
        // Whatever the region's habit, the digits are 0 to 9 and the calendar is the data's own.
        let locale = Locale(identifier: given.identifier + "@calendar=gregorian;numbers=latn")
        self.currency = currency
        languageTag = given.identifier.replacing("_", with: "-")
        moneyPattern = NumberPattern {
            $0.formatted(
                .currency(code: currency.code).precision(.fractionLength(1)).locale(locale))
        }
        plainPattern = NumberPattern {
            $0.formatted(.number.precision(.fractionLength(1)).locale(locale))
        }
        percentPattern = NumberPattern {
            ($0 / 100).formatted(.percent.precision(.fractionLength(1)).locale(locale))
        }

        let formatter = DateFormatter()
        formatter.locale = locale
        day = DatePattern("yMMMd", formatter: formatter)
        dayAndMonth = DatePattern("MMMd", formatter: formatter)
        month = DatePattern("yMMMM", formatter: formatter)
        shortMonth = DatePattern("LLL", formatter: formatter)
        shortMonthAndYear = DatePattern("yMMM", formatter: formatter)
        let names: [String]? = formatter.standaloneWeekdaySymbols
        weekdays =
            names.flatMap { $0.count == 7 ? Array($0[1...] + $0[..<1]) : nil }
            ?? Weekday.allCases.map(\.rawValue)
    }

    package func money(_ minorUnits: Int) -> String {
        moneyPattern.text(minorUnits, decimals: currency.decimals)
    }
    func count(_ number: Int) -> String { plainPattern.text(number) }
    func percent(thousandths: Int) -> String { percentPattern.text(thousandths, decimals: 1) }
    func signedMoney(_ minorUnits: Int) -> String {
        (minorUnits > 0 ? "+" : "") + money(minorUnits)
    }

    func money(_ minorUnits: Int, in other: Currency) -> String {
        "\(plainPattern.text(minorUnits, decimals: other.decimals))\u{A0}\(other.code)"
    }

    /// An amount on an axis, without decimals where its ticks need none.
    func tick(_ minorUnits: Int, step: Int) -> String {
        let unit = Int.powerOfTen(currency.decimals)
        return step.isMultiple(of: unit) ? moneyPattern.text(minorUnits / unit) : money(minorUnits)
    }

    func figure(_ measure: Measure, of tally: Tally, whole: Int) -> String {
        guard let value = tally.value(of: measure, whole: whole) else { return "–" }
        return measure == .count
            ? count(value) : measure == .share ? percent(thousandths: value) : money(value)
    }

    /// "Mar 1 – Mar 31, 2025".
    func dates(_ days: ClosedRange<Day>) -> String {
        let (first, last) = (days.lowerBound, days.upperBound)
        guard first != last else { return day.text(first) }
        let yearComesLast = !day.text(first).hasPrefix(String(first.parts.year))
        return
            "\((first.parts.year == last.parts.year && yearComesLast ? dayAndMonth : day).text(first)) – \(day.text(last))"
    }

    /// The name of a period that is one unit of time, or else its dates.
    func name(of period: Period, calendar: SiteCalendar) -> String? {
        name(ofSingle: period, calendar: calendar) ?? period.days.map(dates)
    }

    /// Nil for a period of several units, and for a week, which has no name.
    func name(ofSingle period: Period, calendar: SiteCalendar) -> String? {
        guard period.unit != .week, let index = calendar.onlyIndex(of: period) else { return nil }
        return label(.time(period.unit, index), by: .time(period.unit), calendar: calendar)
    }

    func label(_ key: GroupKey, by grouping: Grouping, calendar: SiteCalendar) -> String {
        switch key {
        case .time(.day, let index): day.text(calendar.start(of: .day, index))
        case .time(.week, let index): calendar.period(.week, index...index).days.map(dates) ?? ""
        case .time(.month, let index): month.text(calendar.start(of: .month, index))
        case .time(.quarter, let index): "Q\(index % 4 + 1) \(calendar.name(ofYear: index / 4))"
        case .time(.year, let index): calendar.name(ofYear: index)
        case .weekday(let weekday): weekdays[weekday.index]
        case .value(.flag(let flag)):
            grouping == .field(.isBusiness) ? (flag ? "Business" : "Personal") : flag ? "Yes" : "No"
        case .value(.day(let date)): day.text(date)
        case .value(.number(let amount)) where grouping == .field(.amount):
            money(amount.rounded(toScale: currency.decimals) ?? 0)
        default: Self.text(key.text(for: grouping, calendar: calendar), of: grouping.field ?? .date)
        }
    }

    /// A stored text as a page shows it. `scripts/rows.js` does the same.
    static func text(_ stored: String, of field: Field) -> String {
        guard field == .category, stored.utf8.contains(UInt8(ascii: ":")) else { return stored }
        return CategoryPath.levels(stored).joined(separator: " › ")
    }

    var json: JSON {
        [
            "language": .string(languageTag), "currency": .string(currency.code),
            "decimals": .integer(currency.decimals),
            "money": moneyPattern.json, "plain": plainPattern.json, "percent": percentPattern.json,
            "day": day.json,
            "month": month.json,
        ]
    }
}

extension Kind {
    /// What one row and several rows of this kind are called.
    var nouns: (one: String, many: String) {
        switch self {
        case .expense: ("expense", "expenses")
        case .income: ("payment received", "payments received")
        case .transfer: ("transfer", "transfers")
        }
    }
}
