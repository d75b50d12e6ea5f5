import Foundation
import Ledger
import Readers
import Support

/// The values that settings and flags share. Each throws an error that offers what was likely
/// meant.
extension SourceText {
    /// Foundation lists these under longer names, such as `zh_Hans_CN`, but takes them as well.
    private static let unlistedLocales = ["zh_CN", "zh_TW", "zh_HK", "zh_SG", "no_NO", "sr_RS"]

    package func currency() throws -> Currency {
        if let currency = Currency(text) { return currency }
        let meant = CurrencySigns.currency(for: text).map { Spelling.offer($0.code) }
        throw Diagnostic(
            "\(text.quoted) is not a currency code", at: span,
            hint: meant ?? "write three letters, as in EUR")
    }

    package func timeZone() throws -> TimeZone {
        // A zone's name becomes a path, which must stay among the zones.
        if !text.contains(".."), let zone = TimeZone(identifier: text) { return zone }
        let known = TimeZone.knownTimeZoneIdentifiers
        let city = "/" + text.lowercased().replacing(" ", with: "_")
        let nearest =
            known.first { $0.lowercased().hasSuffix(city) }
            ?? Spelling.nearest(to: text, among: known)
        throw Diagnostic(
            "there is no time zone \(text.quoted)", at: span,
            hint: nearest.map(Spelling.offer) ?? "write one such as Europe/Berlin or UTC")
    }

    /// Reads `de_DE`, `de-de` and `de_DE.UTF-8` alike.
    func locale() throws -> Locale {
        let identifier = String(text.prefix { $0 != "." }).replacing("-", with: "_")
        let known = Locale.availableIdentifiers
        if let match = known.first(where: { $0.lowercased() == identifier.lowercased() }) {
            return Locale(identifier: match)
        }
        if Self.unlistedLocales.contains(identifier) { return Locale(identifier: identifier) }
        let nearest = Spelling.nearest(to: identifier, among: known.sorted())
        throw Diagnostic(
            "there is no locale \(text.quoted)", at: span,
            hint: nearest.map(Spelling.offer) ?? "write one such as en_GB or de_DE")
    }

    package func decimalMark() throws -> ReadingOptions.DecimalMark {
        try ReadingOptions.DecimalMark(written: text) ?? choice("decimal mark")
    }

    package func day() throws -> Day {
        if let day = Day(iso: text) { return day }
        let years = Limits.years
        throw Diagnostic(
            "\(text.quoted) is not a date from \(years.lowerBound) to \(years.upperBound)",
            at: span,
            hint: "write it as 2025-03-05")
    }
}
