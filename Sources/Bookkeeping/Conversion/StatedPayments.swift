import Ledger
import Readers

/// An amount in major units of the currency that its source names, which need not be a real one.
struct StatedAmount {
    let number: DecimalNumber
    let code: String
    /// How many decimals that currency has.
    let decimals: Int

    /// Nil past the limit for money.
    var minorUnits: Int? { number.rounded(toScale: decimals) }
}

/// What each of a source's rows was charged and what was paid, with each currency looked up once.
struct StatedPayments {
    private let billed: AmountColumn
    private let original: AmountColumn?
    private let zero: StatedAmount

    /// A row that names no currency is in `defaultCurrency`.
    init(in rows: SourceRows, defaultCurrency: Currency) {
        let isInMinorUnits = rows.unit == .minor
        func column(_ amounts: SourceRows.Amounts) -> AmountColumn {
            AmountColumn(amounts, isInMinorUnits: isInMinorUnits, defaultCurrency: defaultCurrency)
        }
        billed = column(rows.billed)
        original = rows.original.map(column)
        zero = StatedAmount(
            number: DecimalNumber(units: 0), code: defaultCurrency.code,
            decimals: defaultCurrency.decimals)
    }

    /// Of any currency that occurs.
    var mostDecimals: Int { max(billed.mostDecimals, original?.mostDecimals ?? 0) }

    /// What the account was charged, which is zero if the source does not say.
    func charged(at row: Row) -> StatedAmount { billed[row] ?? zero }

    /// The original amount if that is in another currency, and otherwise the charge.
    func paid(at row: Row, charged: StatedAmount) -> StatedAmount {
        guard let paid = original?[row], paid.code != charged.code else { return charged }
        return paid
    }
}

/// The billed or the original amounts.
private struct AmountColumn {
    private struct NamedCurrency {
        let code: String
        let decimals: Int
    }

    /// For a code that is not three letters, such as a database's own name for a currency.
    private static let usualDecimals = 2

    private let numbers: [DecimalNumber?]
    /// Nil if no row names a currency.
    private let currencyCodes: [Code]?
    /// By code.
    private let currencies: [NamedCurrency]
    private let isInMinorUnits: Bool

    init(_ amounts: SourceRows.Amounts, isInMinorUnits: Bool, defaultCurrency: Currency) {
        numbers = amounts.numbers
        currencyCodes = amounts.currencies?.codes
        self.isInMinorUnits = isInMinorUnits
        let names = amounts.currencies?.strings ?? StringTable()
        currencies = names.map { name in
            let code = name ?? defaultCurrency.code
            let decimals = Currency(code)?.decimals ?? Self.usualDecimals
            return NamedCurrency(code: code, decimals: decimals)
        }
    }

    var mostDecimals: Int { currencies.map(\.decimals).max() ?? 0 }

    subscript(row: Row) -> StatedAmount? {
        guard let number = numbers[row] else { return nil }
        let code: Code = currencyCodes?[row] ?? 0
        let currency = currencies[code]
        let scale = isInMinorUnits ? number.scale + currency.decimals : number.scale
        return StatedAmount(
            number: DecimalNumber(units: number.units, scale: scale), code: currency.code,
            decimals: currency.decimals)
    }
}
