import Ledger
import Support

/// Finds recurring payments in the rows alone. `docs/methods.md` gives the method.
///
/// `Payees` sorts the rows by who was paid. If nearly all of a payee's payments keep a `Rhythm`,
/// with steady `Pricing`, they are one series. Otherwise `PriceRuns` looks for series among them.
struct RecurringFinder: Sendable {
    private let ledger: Ledger
    /// Later rows are ignored, and a payment is overdue by the days up to this one.
    private let dataEnd: Day
    private let rhythm: Rhythm
    private let pricing: Pricing

    init(ledger: Ledger, dataEnd: Day) {
        self.ledger = ledger
        self.dataEnd = dataEnd
        rhythm = Rhythm(days: ledger.days)
        pricing = Pricing(amounts: ledger.amounts)
    }

    /// The most costly first. `rows` are in ledger order.
    func find(in rows: [Row]) -> [RecurringPayment] {
        let names = ledger.coded(ledger.payeeField)
        let payments = rows.filter { isPayment($0) }
        let payees = Payees.groups(of: payments, in: names, fewest: 2)
        let allSeries = payees.parallelMap { series(ofPayee: $0).map(rhythm.refined) }.joined()
        let found = allSeries.map { series in
            let name = PayeeName.of(series.rows, in: names)
            return RecurringPayment(name: name, series: series, dataEnd: dataEnd, in: ledger)
        }
        return found.sorted(by: Self.precedes)
    }

    private func isPayment(_ row: Row) -> Bool {
        let day = ledger.days[row]
        return ledger.amounts[row] > 0 && day != .undated && day <= dataEnd
    }

    private func series(ofPayee rows: [Row]) -> [Series] {
        if let whole = rhythm.series(in: rows) {
            let isIncome = ledger.coded(.kind)[whole.last] == Kind.income.rawValue
            if pricing.isSteady(whole, isIncome: isIncome) { return [whole] }
        }
        return PriceRuns(in: rows, rhythm: rhythm, pricing: pricing, dataEnd: dataEnd).series()
    }

    private static func precedes(_ left: RecurringPayment, _ right: RecurringPayment) -> Bool {
        if left.yearlyCost != right.yearlyCost { return left.yearlyCost > right.yearlyCost }
        if left.name != right.name { return left.name < right.name }
        return left.rows[0] < right.rows[0]
    }
}
