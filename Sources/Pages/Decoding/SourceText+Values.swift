import Foundation
import Ledger
import Readers
import Support

extension SourceText {
    package func integer(from minimum: Int = 1) throws -> Int {
        guard let number = Int32(text), number >= minimum else {
            throw Diagnostic(
                "\(text.quoted) is not a whole number"
                    + (minimum < 0 ? "" : " of \(minimum) or more"), at: span)
        }
        return Int(number)
    }

    /// The case of `Choice` that this names, in any letter case.
    package func choice<Choice: RawRepresentable<String> & CaseIterable>(_ noun: String) throws
        -> Choice
    {
        guard
            let choice = Choice.allCases.first(where: {
                $0.rawValue.lowercased() == text.lowercased()
            })
        else {
            throw Diagnostic.unknown(noun, text, among: Choice.allCases.map(\.rawValue), at: span)
        }
        return choice
    }

    package func currency() throws -> Currency {
        guard let currency = Currency(text) else {
            let hint = CurrencySigns.currency(for: text).map { Spelling.offer($0.code) }
            throw Diagnostic(
                "\(text.quoted) is not a currency code", at: span,
                hint: hint ?? "write three letters, as in EUR")
        }
        return currency
    }

    package func timeZone() throws -> TimeZone {
        guard !text.contains(".."), let zone = TimeZone(identifier: text) else {
            let known = TimeZone.knownTimeZoneIdentifiers
            let city = "/" + text.lowercased().replacing(" ", with: "_")
            let nearest =
                known.first { $0.lowercased().hasSuffix(city) }
                ?? Spelling.nearest(to: text, among: known)
            throw Diagnostic(
                "there is no time zone \(text.quoted)", at: span,
                hint: nearest.map(Spelling.offer) ?? "write one such as Europe/Berlin or UTC")
        }
        return zone
    }

    func locale() throws -> Locale {
        let identifier = String(text.prefix { $0 != "." }).replacing("-", with: "_")
        let known = Locale.availableIdentifiers
        guard
            let match = known.first(where: { $0.lowercased() == identifier.lowercased() })
                ?? (["zh_CN", "zh_TW", "zh_HK", "zh_SG", "no_NO", "sr_RS"].contains(identifier)
                    ? identifier : nil)
        else {
            let nearest = Spelling.nearest(to: identifier, among: known.sorted())
            throw Diagnostic(
                "there is no locale \(text.quoted)", at: span,
                hint: nearest.map(Spelling.offer) ?? "write one such as en_GB or de_DE")
        }
        return Locale(identifier: match)
    }

    package func decimalMark() throws -> ReadingOptions.DecimalMark {
        try ReadingOptions.DecimalMark(written: text) ?? choice("decimal mark")
    }

    package func day() throws -> Day {
        guard let day = Day(iso: text) else {
            throw Diagnostic(
                "\(text.quoted) is not a date from \(Limits.years.lowerBound) to \(Limits.years.upperBound)",
                at: span,
                hint: "write it as 2025-03-05")
        }
        return day
    }
}
