import BuiltIn
import Foundation
import Ledger
import Support

/// What the program knows of merchants and of banks' wording, from the files in `resources/`.
/// Each part but `names` is read when it is first needed, which for a site of clean names is never.
final class Knowledge: Sendable {
    /// For currencies that name a country, or the likeliest few.
    private static let countriesByCurrency = [
        "USD": ["us"], "CAD": ["ca"], "GBP": ["gb"], "AUD": ["au"], "INR": ["in"], "CHF": ["ch"],
        "EUR": ["de", "fr", "nl", "es", "it", "at", "ie"],
    ]

    /// The countries whose merchants come first, the likeliest first.
    let homeCountries: [String]
    let names = NameWords(Knowledge.list("wording", "names"))

    private let lazyMovements = Once<MovementWords>()
    private let lazyMerchants = Once<MerchantList>()
    private let lazyTellingWords = Once<TellingWords>()
    private let lazyBankCategories = Once<BankCategories>()

    /// The currencies decide, since many sites keep the default locale. The locale chooses among the
    /// countries of one currency.
    convenience init(locale: Locale, currencies: [Currency]) {
        let region = locale.identifier.split(separator: "_").last?.lowercased() ?? ""
        self.init(
            homeCountries: currencies.flatMap { currency in
                let countries = Self.countriesByCurrency[currency.code] ?? []
                return countries.isEmpty || countries.contains(region) ? [region] : countries
            })
    }

    init(homeCountries: [String]) {
        self.homeCountries = homeCountries
    }

    var movements: MovementWords {
        lazyMovements.value { MovementWords(Self.list("wording", "movements")) }
    }

    var merchants: MerchantList {
        lazyMerchants.value {
            MerchantList(files: BuiltIn.files(in: "resources/merchants"), home: homeCountries)
        }
    }

    var tellingWords: TellingWords {
        lazyTellingWords.value { TellingWords(Self.list("categories", "words")) }
    }

    var bankCategories: BankCategories {
        lazyBankCategories.value {
            BankCategories(
                codes: Self.list("categories", "codes"), stock: Self.list("categories", "stock"))
        }
    }

    private static func list(_ folder: String, _ name: String) -> SectionedList {
        SectionedList(BuiltIn.files(in: "resources/\(folder)")["\(name).txt"] ?? "")
    }
}
