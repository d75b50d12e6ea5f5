import Diagnostics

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
    package func y(_ value: Int) -> Double { Self.plotTop + Self.plotHeight * (1 - scale.position(of: value)) }

    /// The top and height of a bar. One that is not zero stays visible beside a huge one.
    package func bar(_ extent: ClosedRange<Int>) -> (y: Double, height: Double) {
        let (top, bottom) = (y(extent.upperBound), y(extent.lowerBound))
        let height = extent.lowerBound == extent.upperBound ? 0 : max(1, bottom - top)
        return (extent.upperBound > 0 ? bottom - height : top, height)
    }
}

/// Chooses the labels along the time axis so that none touch.
package enum AxisLabels {
    /// The least width of the plot on a phone and on a wide screen. `5-charts.css` shows one set or the other.
    package static let plotWidths = (narrow: 215.0, wide: 540.0)
    private static let gap = 10.0
    /// How far a label may reach past either end of the plot.
    private static let overhang = 16.0

    /// The slots to label: those whose `number` is a multiple of the smallest stride that leaves room, and any that
    /// have no number. `width` gives a slot's label in pixels at a stride.
    package static func choose(
        numbers: [Int?], strides: [Int], plotWidth: Double, width: (_ slot: Int, _ stride: Int) -> Double
    )
        -> (slots: [Int], stride: Int)
    {
        let slotWidth = plotWidth / Double(max(1, numbers.count))
        var stride = 1
        func candidates() -> [Int] { numbers.indices.filter { numbers[$0]?.isMultiple(of: stride) == true } }
        func fits() -> Bool {
            let room = Double(stride) * slotWidth - gap
            return room > 0 && candidates().allSatisfy { width($0, stride) <= room }
        }
        while !fits(), stride < numbers.count { stride = strides.first { $0 > stride } ?? stride * 2 }

        var taken: [(slot: Int, span: ClosedRange<Double>)] = []
        for slot in numbers.indices.filter({ numbers[$0] == nil }) + candidates() {
            let (center, half) = ((Double(slot) + 0.5) * slotWidth, width(slot, stride) / 2)
            let span = center - half - gap / 2...center + half + gap / 2 - 0.01
            guard center - half >= -overhang, center + half <= plotWidth + overhang,
                !taken.contains(where: { $0.span.overlaps(span) })
            else { continue }
            taken.append((slot, span))
        }
        return (taken.map(\.slot).sorted(), stride)
    }

    /// A width that a label at 12 px will not pass in any common system font.
    package static func width(of text: String) -> Double {
        text.reduce(0) {
            $0 + ($1.isWide || "MWmw".contains($1) ? 12 : " .,il".contains($1) ? 4 : $1.isUppercase ? 9 : 7.7)
        }
    }
}
