/// A range of amounts that includes zero, with round ticks. `scripts/scale.js` does the same in the
/// browser.
struct ValueScale: Equatable, Sendable {
    let low: Int
    let high: Int
    let step: Int

    /// At most about `tickCount` steps. With nothing but zeros it runs to `unit`.
    init(covering values: [Int], tickCount: Int, unit: Int) {
        let lowest = min(0, values.min() ?? 0)
        let highest = values.allSatisfy { $0 == 0 } ? unit : max(0, values.max() ?? 0)
        step = Self.roundStep(spanning: highest - lowest, in: tickCount)
        // A small refund dips below the zero line, and does not cost the chart a whole step.
        let isSmallDip = -lowest * 4 < step
        low = isSmallDip ? lowest : -Self.roundedUp(-lowest, toMultipleOf: step)
        high = Self.roundedUp(highest, toMultipleOf: step)
    }

    /// Exactly the range of the values and zero, for bars that carry their own figures.
    init(fitting values: [Int]) {
        low = min(0, values.min() ?? 0)
        high = max(low + 1, 0, values.max() ?? 0)
        step = high - low
    }

    var ticks: [Int] { Array(stride(from: low / step * step, through: high, by: step)) }

    /// Where a value lies, from 0 at the low end to 1 at the high.
    func position(of value: Int) -> Double { Double(value - low) / Double(high - low) }

    /// The smallest of 1, 2 or 5 times a power of ten of which `count` cover `range`.
    private static func roundStep(spanning range: Int, in count: Int) -> Int {
        var power = 1
        while 5 * power * count < range { power *= 10 }
        let factor = [1, 2].first { $0 * power * count >= range } ?? 5
        return factor * power
    }

    private static func roundedUp(_ value: Int, toMultipleOf step: Int) -> Int {
        (value + step - 1) / step * step
    }
}
