import Foundation
import Ledger
import Support

/// What people write beside an amount to name its currency. All signs here are in capitals.
package enum CurrencySigns {
    /// The signs that stand for one currency, by its code.
    private static let ownSigns: [String: [String]] = [
        "AED": ["دإ"], "AUD": ["A$", "AU$", "澳元"], "BGN": ["ЛВ"], "BHD": ["دب", "BD"],
        "BRL": ["R$"], "CAD": ["C$", "CA$", "加元"], "CHF": ["FRANKEN"],
        "CNY": ["RMB", "人民币", "人民幣", "人民币元"], "CZK": ["KČ"], "DZD": ["دج"], "EGP": ["جم"],
        "EUR": ["€", "EURO", "EUROS", "ЕВРО", "欧元", "歐元", "ユーロ"],
        "GBP": ["£", "STERLING", "英镑"], "HKD": ["HK$", "港币", "港幣", "港元"], "HUF": ["FT"],
        "IDR": ["RP"], "ILS": ["₪", "NIS"], "INR": ["₹"], "IQD": ["دع"], "JOD": ["دا", "دأ", "JD"],
        "JPY": ["円", "日元", "日本円", "YEN"], "KRW": ["₩", "원"], "KWD": ["دك", "KD"], "KZT": ["₸"],
        "LYD": ["دل"], "MAD": ["دم"], "MYR": ["RM"], "NGN": ["₦"], "NZD": ["NZ$"], "OMR": ["رع"],
        "PHP": ["₱"], "PLN": ["ZŁ"], "QAR": ["رق"], "RUB": ["₽", "РУБ", "RUR"], "SAR": ["رس"],
        "SGD": ["S$"], "THB": ["฿"], "TND": ["دت"], "TRY": ["₺", "TL"],
        "TWD": ["NT$", "NTD", "新台幣", "新臺幣", "台幣"], "UAH": ["₴", "ГРН"],
        "USD": ["US$", "美元", "米ドル"], "VND": ["₫"],
    ]
    /// Shift-JIS has the yen's sign where ASCII has the backslash.
    private static let sharedSigns = CellWords.set("$ ¥ ￥ \\ 元 KR FR SFR RS R LEI")
    /// Those who use these write a point before the decimals, and group thousands with commas.
    private static let signsWithDecimalPoint = CellWords.set("$ £ ¥ ￥ \\ ₹ 円 元")
    /// Codes that old statements hold, and that the system no longer lists.
    private static let formerCodes = CellWords.set(
        "ATS BEF BGN BYR CNH CYP DEM EEK ESP FIM FRF GRD HRK IEP ITL LTL LUF LVL MTL NLG PTE ROL",
        "SIT SKK TRL")
    private static let isoCodes = formerCodes.union(Locale.commonISOCurrencyCodes)
    /// The currencies whose unit is written 元, the likeliest first.
    private static let yuanCodes = ["CNY", "TWD", "HKD", "MOP", "SGD"]

    private static let codesBySign: [String: String] = {
        var codes: [String: String] = [:]
        for (code, signs) in ownSigns {
            for sign in signs { codes[sign] = code }
        }
        return codes
    }()

    /// The currency that a sign or an ISO code stands for. Nil for `$`, which many share.
    package static func currency(for sign: String) -> Currency? {
        let sign = bare(sign)
        if let code = codesBySign[sign] { return Currency(code) }
        guard let currency = Currency(sign), isoCodes.contains(currency.code) else { return nil }
        return currency
    }

    /// Whether the sign is one that many currencies share.
    static func isShared(_ sign: String) -> Bool {
        sharedSigns.contains(bare(sign))
    }

    /// What 元 stands for, to an owner whose money is usually in `usual`.
    static func yuan(for usual: Currency) -> Currency? {
        yuanCodes.contains(usual.code) ? usual : Currency(yuanCodes[0])
    }

    /// In capitals, and without dots or the marks that set the direction of writing.
    private static func bare(_ sign: String) -> String {
        let kept = sign.unicodeScalars.filter { $0 != "." && !$0.properties.isBidiControl }
        return String(kept).trimmed.uppercased()
    }

    static func goesWithDecimalPoint(_ sign: String) -> Bool {
        signsWithDecimalPoint.contains(sign)
    }
}
