import Reports
import Testing

@testable import TestSupport

/// Prints the figures that `docs/methods.md` gives.
struct RecurringAccuracyTests {
    private struct Score {
        var planted = 0
        var found = 0
        var missed: [String] = []
        var falseFinds: [String] = []
        /// Found, but wrongly called running or stopped.
        var misjudged = 0

        mutating func add(seed: Int) {
            let household = PlantedHousehold(seed: seed)
            let expenses = Expenses(TestRows(household.entries))
            var finds = expenses.context.recurringPayments(
                in: expenses.all, upTo: PlantedHousehold.today)
            planted += household.subscriptions.count
            found += finds.count
            for subscription in household.subscriptions {
                let index = finds.firstIndex { find in
                    find.interval.rawValue == subscription.interval.rawValue
                        && find.name.hasPrefix(subscription.payee)
                }
                guard let index else {
                    missed.append("\(seed) \(subscription.payee)")
                    continue
                }
                let seemsStopped = finds.remove(at: index).nextDay == nil
                if seemsStopped != subscription.hasStopped { misjudged += 1 }
            }
            // A second find for one subscription is false too.
            falseFinds += finds.map { "\(seed) \($0.name)" }
        }
    }

    /// The finder was tuned on seeds below 1,000.
    private static let seeds = 1001...1040

    @Test func findsPlantedSubscriptionsAndLittleElse() {
        var score = Score()
        for seed in Self.seeds { score.add(seed: seed) }
        print(
            """
            recurring: \(score.planted - score.missed.count) of \(score.planted) found, \
            \(score.falseFinds.count) of \(score.found) finds false, \
            \(score.misjudged) wrongly running or stopped
            """)
        #expect(score.missed.count * 100 <= score.planted * 5, "\(score.missed)")
        #expect(score.falseFinds.count * 100 <= score.found * 2, "\(score.falseFinds)")
        #expect(score.misjudged * 100 <= score.planted * 2)
    }
}
