import Support

/// A currency by its three-letter code. Money is a whole number of its minor units.
package struct Currency: Hashable, Sendable {
    package let code: String
    package let decimals: Int

    package static let usd = Currency(code: "USD", decimals: 2)

    private static let withoutDecimals: Set<String> = [
        "BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "VND", "VUV",
        "XAF", "XOF", "XPF",
    ]
    private static let withThreeDecimals: Set<String> = [
        "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND",
    ]

    private init(code: String, decimals: Int) {
        self.code = code
        self.decimals = decimals
    }

    /// Nil unless `code` is three letters, in either case.
    package init?(_ code: String) {
        let code = code.trimmed.uppercased()
        guard code.utf8.count == 3, code.utf8.allSatisfy(\.isLetter) else { return nil }
        let decimals =
            Self.withoutDecimals.contains(code) ? 0 : Self.withThreeDecimals.contains(code) ? 3 : 2
        self.init(code: code, decimals: decimals)
    }

    /// Minor units as a plain decimal, the way JSON and CSV carry money.
    package func text(_ minorUnits: Int) -> String {
        DecimalNumber(units: minorUnits, scale: decimals).text
    }
}
