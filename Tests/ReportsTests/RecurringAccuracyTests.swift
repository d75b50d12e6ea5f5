import Testing

@testable import TestSupport

struct RecurringAccuracyTests {
    /// The finder was tuned on seeds below 1,000.
    private static let seeds = 1001...1040

    @Test func findsPlantedSubscriptionsAndLittleElse() throws {
        var (planted, found, missed, wrong, misjudged) = (0, 0, [String](), [String](), 0)
        for seed in Self.seeds {
            let household = PlantedHousehold(seed: seed)
            let site = try Sandbox.listingPayments(sql: household.sql, as: "{{interval}} {{name}}")
            site.today = PlantedHousehold.today
            var finds = try site.payments()
            (planted, found) = (planted + household.subscriptions.count, found + finds.count)
            for subscription in household.subscriptions {
                let label = "\(subscription.interval) \(subscription.payee)"
                guard let index = finds.firstIndex(where: { $0.contains(label) }) else {
                    missed.append("\(seed) \(label)")
                    continue
                }
                if finds.remove(at: index).hasPrefix("stopped") != subscription.hasStopped {
                    misjudged += 1
                }
            }
            // A second find for one subscription is false too.
            wrong += finds.map { "\(seed) \($0)" }
        }
        print(
            "recurring: \(planted - missed.count) of \(planted) found, \(wrong.count) of \(found) finds false, "
                + "\(misjudged) wrongly running or stopped")
        #expect(missed.count * 100 <= planted * 5, "\(missed)")
        #expect(wrong.count * 100 <= found * 2, "\(wrong)")
        #expect(misjudged * 100 <= planted * 2)
    }
}
