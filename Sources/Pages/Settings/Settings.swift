import Bookkeeping
import Foundation
import Ledger
import Query
import Readers
import Support

/// Everything that `expense-site.yml` can say, with its defaults.
package struct Settings: Sendable {
    package enum Rates: Sendable {
        case fixed(ExchangeRates)
        case file(Path)
    }

    package static let fileName = "expense-site.yml"
    package static let databaseName = "expenses.sqlite"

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
    package var publishing = PublishSettings()

    package init(defaultsFor file: Path) {
        self.file = file
        database = file.parent / Self.databaseName
        content = file.parent / "content"
        output = file.parent / "public"
    }

    package var templates: Path { file.parent / "templates" }
    package var staticFiles: Path { file.parent / "static" }
    package var customStyles: Path { staticFiles / "custom.css" }
}
