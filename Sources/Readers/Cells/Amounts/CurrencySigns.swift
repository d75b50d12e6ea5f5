import Foundation
import Ledger
import Support

/// What people write beside an amount to name its currency.
package enum CurrencySigns {
    private static let own: [String: String] = [
        "€": "EUR", "EURO": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "₽": "RUB", "РУБ": "RUB",
        "₺": "TRY",
        "TL": "TRY", "₪": "ILS", "₫": "VND", "₴": "UAH", "฿": "THB", "₱": "PHP", "円": "JPY",
        "RMB": "CNY",
        "R$": "BRL", "US$": "USD", "A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD",
        "NZ$": "NZD", "HK$": "HKD",
        "S$": "SGD", "ZŁ": "PLN", "KČ": "CZK", "FT": "HUF", "RM": "MYR", "RP": "IDR",
    ]
    private static let shared: Set<String> = [
        "$", "¥", "￥", "元", "KR", "FR", "SFR", "RS", "R", "LEI",
    ]
    private static let codes = Set(Locale.commonISOCurrencyCodes)

    /// The currency that a sign or an ISO code stands for. Nil for `$`, which many share.
    package static func currency(for sign: String) -> Currency? {
        let sign = sign.trimmed.uppercased()
        if let code = own[sign] { return Currency(code) }
        return Currency(sign).flatMap { codes.contains($0.code) ? $0 : nil }
    }

    package static func isShared(_ sign: String) -> Bool {
        shared.contains(sign.trimmed.uppercased())
    }
}
