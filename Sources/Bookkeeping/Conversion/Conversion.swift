import Ledger
import Readers
import Support

/// Puts a source's rows into one currency and into order, which makes them a ledger.
struct Conversion {
    private let currency: Currency
    /// Asked in order.
    private let rates: [ExchangeRates]
    private let log: DiagnosticLog

    init(to currency: Currency, rates: [ExchangeRates], log: DiagnosticLog) {
        self.currency = currency
        self.rates = rates
        self.log = log
    }

    /// Money out is still positive in the result, and kinds may be open. A row without an amount
    /// counts as zero. Throws if an amount or their sum is too large, or after logging each
    /// currency that has no rate.
    func ledger(from rows: consuming SourceRows) throws -> Ledger {
        let rows = rows
        var columns = rows.columns
        let amounts: [Int]
        if isAllInOwnCurrency(rows) {
            amounts = try minorUnits(of: rows)
        } else {
            let exchanged = try Exchange(to: currency, rates: rates).convert(rows, log: log)
            amounts = exchanged.amounts
            columns[.currency] = exchanged.currencies
            columns[.originalAmount] = exchanged.originalAmounts
        }
        try checkSum(of: amounts, from: rows.title)
        for (field, unit) in rows.moneyUnits {
            columns[field] = try Exchange(to: currency, rates: rates).convert(
                field, unit: unit, of: rows)
        }

        let ledger = Ledger(
            currency: currency, days: rows.times.map { $0.day }, amounts: amounts, columns: columns,
            extraFields: rows.extraFields)
        guard let order = RowOrder(times: rows.times, ids: ledger[.id]).rowsIfOutOfOrder() else {
            return ledger
        }
        return ledger.keeping(order)
    }

    private func isAllInOwnCurrency(_ rows: SourceRows) -> Bool {
        let codes = rows.billed.currencies?.strings.texts ?? []
        return rows.original == nil && codes.allSatisfy { $0 == currency.code }
    }

    /// The common case, which needs no rate and no column of originals.
    private func minorUnits(of rows: SourceRows) throws -> [Int] {
        let numbers = rows.billed.numbers
        let decimals = currency.decimals
        let impliedDecimals = rows.unit == .minor ? decimals : 0
        return try numbers.indices.map { position in
            guard let number = numbers[position] else { return 0 }
            let exact = DecimalNumber(units: number.units, scale: number.scale + impliedDecimals)
            guard let amount = exact.rounded(toScale: decimals) else {
                throw rows.amountTooLarge(at: Row(position))
            }
            return amount
        }
    }

    /// With this checked once, no later sum of any of the amounts can overflow.
    private func checkSum(of amounts: [Int], from source: String) throws {
        var sum = 0
        for amount in amounts {
            sum += abs(amount)
            guard sum < Limits.money else {
                throw Diagnostic(
                    "\(source): the amounts add up to more than the limit of 2^53 minor units")
            }
        }
    }
}
