import Diagnostics
import Files
import Foundation
import Intake
import Ledger
import Query

/// Everything that `expense-site.yml` can say, with its defaults.
package struct Settings: Sendable {
    package enum Rates: Sendable {
        case fixed(ExchangeRates)
        case file(Path)
    }

    package static let fileName = "expense-site.yml"

    /// The settings file, whether it exists or not. The site's other folders lie beside it.
    package let file: Path
    /// The files that were read: this one and those that it extends.
    package internal(set) var sources: [Path] = []
    package var title = "Expenses"
    package var database: Path
    package var content: Path
    package var output: Path
    package var usesBuiltInPages = true
    package var currency: Currency?
    package var locale = Locale(identifier: "en_US")
    package var zone: TimeZone?
    package var calendar = SiteCalendar()
    package var highlightAbove = Fraction(1000)
    package var variables: [String: Argument] = [:]
    package var rates = Rates.fixed(ExchangeRates())
    package var source = SourceSettings()
    package var budgets: [BudgetDefinition] = []
    package var rules: [Rule] = []
    package var publishing = Publishing()

    package init(defaultsFor file: Path) {
        self.file = file
        database = file.parent / "expenses.sqlite"
        content = file.parent / "content"
        output = file.parent / "public"
    }

    package var templates: Path { file.parent / "templates" }
    package var staticFiles: Path { file.parent / "static" }
}

extension SourceText {
    package func currency() throws -> Currency {
        guard let currency = Currency(text) else {
            let hint = CurrencySigns.currency(for: text).map { "did you mean \($0.code.quoted)?" }
            throw Diagnostic(
                "\(text.quoted) is not a currency code", at: span, hint: hint ?? "write three letters, as in EUR")
        }
        return currency
    }

    package func timeZone() throws -> TimeZone {
        guard !text.contains(".."), let zone = TimeZone(identifier: text) else {
            let known = TimeZone.knownTimeZoneIdentifiers
            let city = "/" + text.lowercased().replacing(" ", with: "_")
            let nearest = known.first { $0.lowercased().hasSuffix(city) } ?? Spelling.nearest(to: text, among: known)
            throw Diagnostic(
                "there is no time zone \(text.quoted)", at: span,
                hint: nearest.map { "did you mean \($0.quoted)?" } ?? "write one such as Europe/Berlin or UTC")
        }
        return zone
    }

    func locale() throws -> Locale {
        let identifier = String(text.prefix { $0 != "." }).replacing("-", with: "_")
        let known = Locale.availableIdentifiers
        guard
            let match = known.first(where: { $0.lowercased() == identifier.lowercased() })
                ?? (["zh_CN", "zh_TW", "zh_HK", "zh_SG", "no_NO", "sr_RS"].contains(identifier) ? identifier : nil)
        else {
            let nearest = Spelling.nearest(to: identifier, among: known.sorted())
            throw Diagnostic(
                "there is no locale \(text.quoted)", at: span,
                hint: nearest.map { "did you mean \($0.quoted)?" } ?? "write one such as en_GB or de_DE")
        }
        return Locale(identifier: match)
    }
}
