import Foundation
import Ledger
import Support

/// What people write beside an amount to name its currency. All signs here are in capitals.
package enum CurrencySigns {
    /// The signs that stand for one currency, by its code.
    private static let ownSigns: [String: [String]] = [
        "AUD": ["A$", "AU$"], "BRL": ["R$"], "CAD": ["C$", "CA$"], "CNY": ["RMB"], "CZK": ["KČ"],
        "EUR": ["€", "EURO"], "GBP": ["£"], "HKD": ["HK$"], "HUF": ["FT"], "IDR": ["RP"],
        "ILS": ["₪"], "INR": ["₹"], "JPY": ["円"], "KRW": ["₩"], "MYR": ["RM"], "NZD": ["NZ$"],
        "PHP": ["₱"], "PLN": ["ZŁ"], "RUB": ["₽", "РУБ"], "SGD": ["S$"], "THB": ["฿"],
        "TRY": ["₺", "TL"], "UAH": ["₴"], "USD": ["US$"], "VND": ["₫"],
    ]
    private static let sharedSigns = CellWords.set("$ ¥ ￥ 元 KR FR SFR RS R LEI")
    /// Those who use these write a point before the decimals, and group thousands with commas.
    private static let signsWithDecimalPoint = CellWords.set("$ £ ¥ ￥ ₹ 円 元")
    private static let isoCodes = Set(Locale.commonISOCurrencyCodes)

    private static let codesBySign: [String: String] = {
        var codes: [String: String] = [:]
        for (code, signs) in ownSigns {
            for sign in signs { codes[sign] = code }
        }
        return codes
    }()

    /// The currency that a sign or an ISO code stands for. Nil for `$`, which many share.
    package static func currency(for sign: String) -> Currency? {
        let sign = sign.trimmed.uppercased()
        if let code = codesBySign[sign] { return Currency(code) }
        guard let currency = Currency(sign), isoCodes.contains(currency.code) else { return nil }
        return currency
    }

    /// Whether the sign is one that many currencies share.
    static func isShared(_ sign: String) -> Bool {
        sharedSigns.contains(sign.trimmed.uppercased())
    }

    static func goesWithDecimalPoint(_ sign: String) -> Bool {
        signsWithDecimalPoint.contains(sign)
    }
}
