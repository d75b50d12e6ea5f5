import Support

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
        numbers: [Int?], strides: [Int], plotWidth: Double,
        width: (_ slot: Int, _ stride: Int) -> Double
    )
        -> (slots: [Int], stride: Int)
    {
        let slotWidth = plotWidth / Double(max(1, numbers.count))
        var stride = 1
        func candidates() -> [Int] {
            numbers.indices.filter { numbers[$0]?.isMultiple(of: stride) == true }
        }
        func fits() -> Bool {
            let room = Double(stride) * slotWidth - gap
            return room > 0 && candidates().allSatisfy { width($0, stride) <= room }
        }
        while !fits(), stride < numbers.count {
            stride = strides.first { $0 > stride } ?? stride * 2
        }

        var taken: [(slot: Int, span: ClosedRange<Double>)] = []
        for slot in numbers.indices.filter({ numbers[$0] == nil }) + candidates() {
            let center = (Double(slot) + 0.5) * slotWidth
            let half = width(slot, stride) / 2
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
            $0
                + ($1.isWide || "MWmw".contains($1)
                    ? 12 : " .,il".contains($1) ? 4 : $1.isUppercase ? 9 : 7.7)
        }
    }
}
