import Ledger

extension RecurringPayment {
    /// How often a payment recurs, and how strictly. `docs/methods.md` has the same table.
    package enum Interval: String, Sendable {
        case week, fortnight, halfMonth, fourWeeks, month, quarter, year

        /// Those that a series is sought at. From one payment to the next, a fortnight looks like
        /// half a month and four weeks like a month, so only a whole series tells them apart.
        static let sought: [Interval] = [.week, .halfMonth, .month, .quarter, .year]

        /// The interval in whole weeks that this one may turn out to be.
        var lookalike: Interval? {
            switch self {
            case .halfMonth: .fortnight
            case .month: .fourWeeks
            default: nil
            }
        }

        var paymentsPerYear: Int {
            switch self {
            case .week: 52
            case .fortnight: 26
            case .halfMonth: 24
            case .fourWeeks: 13
            case .month: 12
            case .quarter: 4
            case .year: 1
            }
        }

        /// Nil for an interval that follows the calendar's months.
        var exactDays: Int? {
            switch self {
            case .week: 7
            case .fortnight: 14
            case .fourWeeks: 28
            default: nil
            }
        }

        var meanDays: Double { exactDays.map(Double.init) ?? 365.25 / Double(paymentsPerYear) }

        /// Whether errands come as often, so that only a steady price marks a bill.
        var isShort: Bool { paymentsPerYear >= Interval.halfMonth.paymentsPerYear }

        func shift(_ day: Day, by count: Int) -> Day {
            guard exactDays == nil, self != .halfMonth else {
                return day + Int((Double(count) * meanDays).rounded())
            }
            return day.adding(months: count * 12 / paymentsPerYear)
        }

        /// How many days a payment may lie from one interval after the last.
        var tolerance: Double {
            switch self {
            case .week: 2
            case .fortnight, .halfMonth: 4
            case .fourWeeks, .month: 7
            case .quarter: 10
            case .year: 14
            }
        }

        /// The fewest payments that make a series at one price. A varying price needs one more.
        var fewestPayments: Int {
            switch self {
            case .week, .fortnight, .halfMonth: 5
            case .fourWeeks: 4
            case .month, .quarter: 3
            case .year: 2
            }
        }

        /// How many days after a payment was due the series counts as stopped.
        var patience: Int {
            switch self {
            case .week: 10
            case .fortnight, .halfMonth: 20
            case .fourWeeks, .month: 38
            case .quarter: 30
            case .year: 45
            }
        }

        /// Whether the patience lasts until the payment after, as it does for a week or a month.
        var maySkipOnce: Bool { patience > Int(meanDays) }
    }
}
