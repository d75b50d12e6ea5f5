/// The geometry of a chart over time. Across it is in percent and upwards in pixels, so that the chart fills any
/// width while its text keeps its size.
package struct UprightLayout: Sendable {
    /// Room above the plot for the value under the pointer.
    package static let plotTop = 30.0
    package static let plotHeight = 190.0
    package static let height = 262.0
    package static let tickCount = 5

    package let scale: ValueScale
    private let slots: Int

    package init(slots: Int, values: [Int], unit: Int) {
        self.slots = max(1, slots)
        scale = ValueScale(covering: values, tickCount: Self.tickCount, unit: unit)
    }

    package var slotWidth: Double { 100 / Double(slots) }
    package var barWidth: Double { min(slotWidth * 0.72, 9) }

    package func center(ofSlot slot: Int) -> Double { (Double(slot) + 0.5) * slotWidth }
    package func y(_ value: Int) -> Double {
        Self.plotTop + Self.plotHeight * (1 - scale.position(of: value))
    }

    /// The top and height of a bar. One that is not zero stays visible beside a huge one.
    package func bar(_ extent: ClosedRange<Int>) -> (y: Double, height: Double) {
        let top = y(extent.upperBound)
        let bottom = y(extent.lowerBound)
        let height = extent.lowerBound == extent.upperBound ? 0 : max(1, bottom - top)
        return (extent.upperBound > 0 ? bottom - height : top, height)
    }
}
