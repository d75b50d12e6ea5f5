import Support

/// A currency by its three-letter code. Money is a whole number of its minor units.
package struct Currency: Hashable, Sendable {
    package let code: String
    /// How many decimal places its minor unit takes: 2 for cents, 0 for yen.
    package let decimals: Int

    package static let usd = Currency(code: "USD", decimals: 2)

    private static let withoutDecimals: Set<String> = [
        "BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "UYI", "VND",
        "VUV", "XAF", "XOF", "XPF",
    ]
    private static let withThreeDecimals: Set<String> = [
        "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND",
    ]
    private static let withFourDecimals: Set<String> = ["CLF", "UYW"]

    private init(code: String, decimals: Int) {
        self.code = code
        self.decimals = decimals
    }

    /// Nil unless `code` is three letters, in either case. An unknown currency has two decimals.
    package init?(_ code: String) {
        let code = code.trimmed.uppercased()
        guard code.utf8.count == 3, code.utf8.allSatisfy(\.isLetter) else { return nil }
        self.init(code: code, decimals: Self.decimals(of: code))
    }

    private static func decimals(of code: String) -> Int {
        if withoutDecimals.contains(code) { return 0 }
        if withThreeDecimals.contains(code) { return 3 }
        if withFourDecimals.contains(code) { return 4 }
        return 2
    }

    /// Minor units as a money field keeps them.
    package func stored(_ minorUnits: Int) -> String {
        DecimalNumber(units: minorUnits, scale: decimals).shortest.text
    }

    /// Minor units as a plain decimal, the way JSON and CSV carry money.
    package func text(_ minorUnits: Int) -> String {
        DecimalNumber(units: minorUnits, scale: decimals).text
    }
}
