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
    /// By account: what they and the transfers among the accounts moved on each day, money in
    /// positive.
    private(set) var explained: [[Day: Int]]

    init(of accounts: [Account], upTo end: Day, in whole: Ledger) {
        let recalled = whole.rows(of: nil, in: Period(first: end - Self.daysToRecall, last: end))
        let holder = Self.holder(among: accounts, in: whole)
        let held = recalled.filter { holder($0) != nil }
        let holders = held.compactMap(holder)
        let own = whole.keeping(held)
        let incomeRows = Set(own.rows(of: .income))
        let moneyIn = own.rows(of: nil).map { own.amounts[$0] * (incomeRows.contains($0) ? 1 : -1) }
        var explainedRows = Self.transfers(within: own)

        // The finder takes payments above zero, so each direction is sought alone. So is each
        // account, since two may pay the same bill on the same day.
        let sizes = own.replacing([:], amounts: moneyIn.map(abs))
        let finder = RecurringFinder(ledger: sizes, dataEnd: end)
        let open = own.rows(of: nil).subtracting(explainedRows)
        for (_, rows) in Dictionary(grouping: open, by: { holders[$0] }).sorted(by: {
            $0.key < $1.key
        }) {
            for sign in [1, -1] {
                for payment in finder.find(in: rows.filter { moneyIn[$0].signum() == sign }) {
                    explainedRows += payment.rows
                    let amounts = payment.rows.suffix(payment.interval.paymentsPerYear)
                        .map { Double(sizes.amounts[$0]) }
                    flows.append(
                        Flow(
                            payment: payment, sign: sign,
                            isIncome: incomeRows.contains(payment.rows[0]),
                            variance: payment.varies ? amounts.variance : 0))
                }
            }
        }
        explained = accounts.map { _ in [:] }
        for row in explainedRows {
            explained[holders[row]][own.days[row], default: 0] += moneyIn[row]
        }
    }

    /// The position of a row's account. Nil if it is none of these.
    private static func holder(among accounts: [Account], in ledger: Ledger) -> (Row) -> Int? {
        let names = ledger.coded(.account)
        let databases = ledger.coded(.database)
        let byCode = names.strings.map { name in
            accounts.indices.filter { accounts[$0].name == name }
        }
        return { row in
            byCode[names.codes[row]].first { index in
                let database = accounts[index].database
                return database == nil || databases[row] ?? database == database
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
