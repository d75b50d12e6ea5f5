import Ledger

extension RecurringPayment {
    /// How often a payment recurs, and how strictly. `docs/household.md` has the same table.
    package enum Interval: CaseIterable, Sendable {
        case week, month, quarter, year

        package var unit: TimeUnit {
            switch self {
            case .week: .week
            case .month: .month
            case .quarter: .quarter
            case .year: .year
            }
        }

        var paymentsPerYear: Int {
            switch self {
            case .week: 52
            case .month: 12
            case .quarter: 4
            case .year: 1
            }
        }

        var meanDays: Double { self == .week ? 7 : 365.25 / Double(paymentsPerYear) }

        /// How many days a payment may lie from one interval after the last.
        var tolerance: Double {
            switch self {
            case .week: 2
            case .month: 7
            case .quarter: 10
            case .year: 14
            }
        }

        /// The fewest payments that make a series at one price. A varying price needs one more.
        var fewestPayments: Int {
            switch self {
            case .week: 5
            case .month, .quarter: 3
            case .year: 2
            }
        }

        /// How many days after a payment was due the series counts as stopped.
        var patience: Int {
            switch self {
            case .week: 10
            case .month: 38
            case .quarter: 30
            case .year: 45
            }
        }

        /// Whether the patience lasts until the payment after, as it does for a week or a month.
        var maySkipOnce: Bool { patience > Int(meanDays) }
    }
}
