import Ledger
import Readers
import Support

/// Values rows of several currencies in one, and keeps what each was paid in.
///
/// A row may state two amounts: what the account was charged, and what was paid abroad. One that is
/// in the site's currency is taken as it stands, since it holds the bank's real rate and fees. Only
/// if neither is, a rate of the row's day is used: for the charge, or failing that for the payment.
struct Exchange {
    /// Three columns, with a value for each row.
    struct Converted {
        let amounts: [Int]
        let currencies: Column
        let originalAmounts: Column
    }

    private enum Worth {
        case minorUnits(Int)
        case noRate
        case tooLarge
    }

    /// The rows of one currency that has no rate.
    private struct Gap {
        let firstRow: Row
        var rowCount = 0
    }

    /// Original amounts are kept in thousandths, unless a currency's minor unit is smaller.
    private static var usualOriginalScale: Int { 3 }

    private let currency: Currency
    /// Asked in order.
    private let rates: [ExchangeRates]

    init(to currency: Currency, rates: [ExchangeRates]) {
        self.currency = currency
        self.rates = rates
    }

    /// Throws if an amount is too large, or after logging each currency that has no rate.
    func convert(_ rows: SourceRows, log: DiagnosticLog) throws -> Converted {
        let stated = StatedPayments(in: rows, defaultCurrency: currency)
        let originalScale = max(Self.usualOriginalScale, stated.mostDecimals)
        var amounts: [Int] = []
        var originals: [Int] = []
        var currencyCodes: [Code] = []
        var currencies = StringInterner()
        var gaps: [String: Gap] = [:]
        for row in 0..<Row(rows.times.count) {
            let charged = stated.charged(at: row)
            let paid = stated.paid(at: row, charged: charged)
            switch worth(charged: charged, paid: paid, on: rows.times[row].day) {
            case .minorUnits(let amount): amounts.append(amount)
            case .noRate: gaps[charged.code, default: Gap(firstRow: row)].rowCount += 1
            case .tooLarge: throw rows.amountTooLarge(at: row)
            }
            guard let paidUnits = paid.minorUnits else { throw rows.amountTooLarge(at: row) }
            let original = paidUnits.multipliedReportingOverflow(
                by: .powerOfTen(originalScale - paid.decimals))
            guard !original.overflow else { throw rows.amountTooLarge(at: row) }
            originals.append(original.partialValue)
            currencyCodes.append(currencies.code(for: paid.code))
        }
        guard gaps.isEmpty else {
            report(gaps, in: rows, to: log)
            throw ReportedFailure()
        }
        return Converted(
            amounts: amounts,
            currencies: .coded(CodedColumn(codes: currencyCodes, strings: currencies.table), .text),
            originalAmounts: .scaled(originals, scale: originalScale))
    }

    /// One of the source's own columns of money, with each value at its row's rate. Throws if one is
    /// too large.
    func convert(_ field: Field, unit: ReadingOptions.AmountUnit, of rows: SourceRows) throws
        -> Column
    {
        let stated = StatedPayments(in: rows, defaultCurrency: currency)
        var texts: [String?] = []
        for row in 0..<Row(rows.times.count) {
            let charged = stated.charged(at: row)
            let paid = stated.paid(at: row, charged: charged)
            guard let number = rows.columns[field]?[row].number,
                let rate = rate(charged: charged, paid: paid, on: rows.times[row].day)
            else {
                texts.append(nil)
                continue
            }
            let perUnit = Fraction(unit == .minor ? .powerOfTen(charged.decimals) : 1)
            let worth = number.divided(by: perUnit)?.multiplied(by: rate)
            guard let units = worth?.rounded(toScale: currency.decimals) else {
                throw Diagnostic(
                    "\(rows.describe(row)): its \(field.name) is past the limit of 2^53 minor units"
                )
            }
            texts.append(currency.stored(units))
        }
        return .coded(CodedColumn(texts), .number)
    }

    /// What `worth` values one unit of the charged currency at.
    private func rate(charged: StatedAmount, paid: StatedAmount, on day: Day) -> Fraction? {
        if charged.code == currency.code { return Fraction(1) }
        let paidPerUnit = Fraction(paid.number).divided(by: Fraction(charged.number))
        if paid.code == currency.code, let paidPerUnit { return paidPerUnit }
        return rate(from: charged.code, on: day)
            ?? paidPerUnit.flatMap { rate(from: paid.code, on: day)?.multiplied(by: $0) }
    }

    private func worth(charged: StatedAmount, paid: StatedAmount, on day: Day) -> Worth {
        let rounded: Int?
        if charged.code == currency.code {
            rounded = charged.number.rounded(toScale: currency.decimals)
        } else if paid.code == currency.code {
            rounded = paid.number.rounded(toScale: currency.decimals)
        } else if let rate = rate(from: charged.code, on: day) {
            rounded = minorUnits(of: charged, at: rate)
        } else if let rate = rate(from: paid.code, on: day) {
            rounded = minorUnits(of: paid, at: rate)
        } else {
            return .noRate
        }
        return rounded.map(Worth.minorUnits) ?? .tooLarge
    }

    private func rate(from code: String, on day: Day) -> Fraction? {
        for source in rates {
            if let rate = source.rate(from: code, to: currency, on: day) { return rate }
        }
        return nil
    }

    /// Rounded once, after an exact multiplication. Nil past the limit for money.
    private func minorUnits(of amount: StatedAmount, at rate: Fraction) -> Int? {
        Fraction(amount.number).multiplied(by: rate)?.rounded(toScale: currency.decimals)
    }

    private func report(_ gaps: [String: Gap], in rows: SourceRows, to log: DiagnosticLog) {
        for (code, gap) in gaps.sorted(by: { $0.key < $1.key }) {
            let message = """
                there is no rate from \(code.quoted) to \(currency.code) \
                for \(gap.rowCount.counted("row")) (the first is \(rows.describe(gap.firstRow)))
                """
            let hint = """
                add the worth of one \(code) in \(currency.code) to expense-site.yml:
                rates: {\(code): RATE}
                """
            log.report(Diagnostic(message, hint: hint))
        }
    }
}
