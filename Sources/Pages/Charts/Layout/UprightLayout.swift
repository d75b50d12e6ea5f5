/// The geometry of a chart over time. Across it is in percent and downwards in pixels, so that the
/// chart fills any width while its text keeps its size.
struct UprightLayout: Sendable {
    struct Bar: Equatable {
        let top: Double
        let height: Double
    }

    /// Room above the plot for the value under the pointer.
    static let plotTop = 30.0
    static let plotHeight = 190.0
    static let height = 262.0
    private static let tickCount = 5
    /// How much of its slot a bar fills.
    private static let barShare = 0.72
    /// Keeps the bars of a short chart from turning into slabs.
    private static let widestBar = 9.0

    let scale: ValueScale
    private let slots: Int

    /// A slot is the room for one group. `unit` is one of the currency, in minor units.
    init(slots: Int, values: [Int], unit: Int) {
        self.slots = max(1, slots)
        scale = ValueScale(covering: values, tickCount: Self.tickCount, unit: unit)
    }

    var slotWidth: Double { 100 / Double(slots) }
    var barWidth: Double { min(slotWidth * Self.barShare, Self.widestBar) }

    func center(ofSlot slot: Int) -> Double { (Double(slot) + 0.5) * slotWidth }

    func y(_ value: Int) -> Double {
        Self.plotTop + Self.plotHeight * (1 - scale.position(of: value))
    }

    /// A bar that is not zero is at least a pixel high, so that it shows beside a huge one.
    func bar(_ extent: ClosedRange<Int>) -> Bar {
        let top = y(extent.upperBound)
        let bottom = y(extent.lowerBound)
        let height = extent.lowerBound == extent.upperBound ? 0 : max(1, bottom - top)
        let risesFromBottom = extent.upperBound > 0
        return Bar(top: risesFromBottom ? bottom - height : top, height: height)
    }
}
