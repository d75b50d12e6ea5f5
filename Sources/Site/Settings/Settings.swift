import Bookkeeping
import Foundation
import Ledger
import Markup
import Pages
import Publishing
import Query
import Readers
import Support

/// Everything that `expense-site.yml` can say, with its defaults. `SettingsReader` makes one.
package struct Settings: Sendable {
    enum Rates: Sendable {
        case fixed(ExchangeRates)
        case file(Path)
    }

    package static let fileName = "expense-site.yml"
    package static let databaseName = "expenses.sqlite"

    /// The settings file, whether it exists or not. The site's other folders lie beside it.
    package let file: Path
    /// Never empty.
    package var databases: [Database]
    package var output: Path
    /// Nil leaves it to the database.
    package var currency: Currency?
    /// Nil leaves it to the machine.
    package var zone: TimeZone?
    /// Nil if the file does not say, and then nothing is inferred.
    package var inference: Inference?
    /// It need not exist.
    package internal(set) var merchants: Path
    package var publishing = PublishSettings()

    /// The files that were read: this one and those that it extends.
    var sources: [Path] = []
    /// Nil for the catalogue's.
    var title: String?
    var content: Path
    var usesBuiltInPages = true
    /// Nil leaves numbers and dates to the language.
    var statedLocale: Locale?
    /// Nil for English words beside the locale's own dates.
    var language: Language?
    /// Entries that replace the catalogue's.
    var words: YAMLNode?
    var logo: Path?
    package var calendar = SiteCalendar()
    var highlightAbove = Fraction(1000)
    var variables: [String: Argument] = [:]
    var rates = Rates.fixed(ExchangeRates())
    var source = SourceSettings()
    var budgets: [BudgetDefinition] = []
    var rules: [Rule] = []
    var fields: [FieldDefinition] = []
    var showsBalances = false
    var accounts: [AccountDefinition] = []

    package init(defaultsFor file: Path) {
        self.file = file
        databases = [Database(file.parent / Self.databaseName)]
        merchants = file.parent / "merchants.csv"
        content = file.parent / "content"
        output = file.parent / "public"
    }

    /// What sorts text and reads names. The language changes only what readers see.
    var locale: Locale { statedLocale ?? Language.en.usualLocale }

    func formats(in currency: Currency) -> Formats {
        let numbers = statedLocale ?? (language ?? .en).usualLocale
        let foreign = language.flatMap {
            numbers.identifier.hasPrefix($0.rawValue) ? nil : $0.usualLocale
        }
        return Formats(locale: numbers, datesIn: foreign, currency: currency)
    }

    /// A balance gives away the rows that a predicate withholds, and means nothing without its
    /// account.
    var publishesBalances: Bool {
        showsBalances && publishing.predicate == nil && !publishing.hides(.account)
    }

    /// The field that `--receipt` and a program's attachments fill, if the settings have one of files.
    var receiptField: FieldDefinition? {
        let files = fields.filter { $0.style.format == .file && $0.formula == nil }
        return files.first { $0.field == .receipt } ?? files.first
    }

    var receipts: Path { file.parent / "receipts" }
    var templates: Path { file.parent / "templates" }
    var staticFiles: Path { file.parent / "static" }
}
