import Ledger

/// The recurring money that comes into some accounts and leaves them, transfers included.
struct RecurringFlows {
    struct Flow {
        let payment: RecurringPayment
        /// 1 for money in, and -1 for money out.
        let sign: Int
        let isIncome: Bool
        /// Of one payment's amount, in minor units squared.
        let variance: Double
    }

    /// Enough to see a yearly bill twice.
    private static let daysToRecall = 800
    private static let longestTransfer = 5

    private(set) var flows: [Flow] = []
    /// What they moved on each day so far, money in positive.
    private(set) var pastByDay: [Day: Int] = [:]

    init(of accounts: [Account], upTo end: Day, in whole: Ledger) {
        let recalled = whole.rows(of: nil, in: Period(first: end - Self.daysToRecall, last: end))
        let own = whole.keeping(recalled.filter(Self.belongs(to: accounts, in: whole)))
        let incomeRows = Set(own.rows(of: .income))
        let moneyIn = own.rows(of: nil).map { own.amounts[$0] * (incomeRows.contains($0) ? 1 : -1) }
        let rows = own.rows(of: nil).subtracting(Self.transfers(within: own))

        // The finder takes payments above zero, so each direction is sought alone.
        let sizes = own.replacing([:], amounts: moneyIn.map(abs))
        let finder = RecurringFinder(ledger: sizes, dataEnd: end)
        for sign in [1, -1] {
            for payment in finder.find(in: rows.filter { moneyIn[$0].signum() == sign }) {
                for row in payment.rows { pastByDay[own.days[row], default: 0] += moneyIn[row] }
                let amounts = payment.rows.suffix(payment.interval.paymentsPerYear).map {
                    Double(sizes.amounts[$0])
                }
                flows.append(
                    Flow(
                        payment: payment, sign: sign,
                        isIncome: incomeRows.contains(payment.rows[0]),
                        variance: payment.varies ? amounts.variance : 0))
            }
        }
    }

    private static func belongs(to accounts: [Account], in ledger: Ledger) -> (Row) -> Bool {
        let names = ledger.coded(.account)
        let databases = ledger.coded(.database)
        let byCode = names.strings.map { name in accounts.filter { $0.name == name } }
        return { row in
            byCode[names.codes[row]].contains { account in
                account.database == nil || databases[row] ?? account.database == account.database
            }
        }
    }

    /// Both sides of each transfer between the accounts themselves, which moves nothing.
    private static func transfers(within ledger: Ledger) -> [Row] {
        var waiting: [Int: [Row]] = [:]
        var paired: [Row] = []
        for row in ledger.rows(of: .transfer) {
            let amount = ledger.amounts[row]
            if let other = waiting[-amount]?.popLast(),
                ledger.days[row] - ledger.days[other] <= longestTransfer
            {
                paired += [other, row]
            } else {
                waiting[amount, default: []].append(row)
            }
        }
        return paired.sorted()
    }
}

extension [Double] {
    var mean: Double { isEmpty ? 0 : reduce(0, +) / Double(count) }

    /// Of a sample. Zero for fewer than two values.
    var variance: Double {
        guard count > 1 else { return 0 }
        let mean = mean
        return reduce(0) { sum, value in sum + (value - mean) * (value - mean) } / Double(count - 1)
    }
}
