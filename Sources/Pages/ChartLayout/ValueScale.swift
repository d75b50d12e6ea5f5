/// A range of amounts that includes zero, with round ticks. `scripts/scale.js` does the same in the browser.
package struct ValueScale: Sendable {
    package let low: Int
    package let high: Int
    package let step: Int

    /// At most about `tickCount` steps of 1, 2 or 5 times a power of ten. With nothing but zeros it runs to `unit`.
    package init(covering values: [Int], tickCount: Int, unit: Int) {
        let lowest = min(0, values.min() ?? 0)
        let highest = max(
            lowest == 0 && values.allSatisfy { $0 == 0 } ? unit : 0, values.max() ?? 0)
        var (power, factor) = (1, 1)
        while power * factor * tickCount < highest - lowest {
            (power, factor) = factor == 5 ? (power * 10, 1) : (power, factor == 1 ? 2 : 5)
        }
        step = power * factor
        // A small refund dips below the zero line, and does not cost the chart a whole step.
        low = -lowest * 4 < step ? lowest : -((step - 1 - lowest) / step) * step
        high = (highest + step - 1) / step * step
    }

    /// Exactly the range of the values and zero, for bars that carry their own figures.
    package init(fitting values: [Int]) {
        low = min(0, values.min() ?? 0)
        high = max(low + 1, 0, values.max() ?? 0)
        step = high - low
    }

    package var ticks: [Int] { Array(stride(from: low / step * step, through: high, by: step)) }

    /// Where a value lies, from 0 at the low end to 1 at the high.
    package func position(of value: Int) -> Double { Double(value - low) / Double(high - low) }
}
