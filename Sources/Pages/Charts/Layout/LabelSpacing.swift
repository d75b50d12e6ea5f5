import Support

/// Chooses the slots of a time axis that get a label, so that no two labels touch. It takes the
/// smallest stride that leaves room, such as every third month, so that the labels keep a rhythm.
struct LabelSpacing {
    /// The least width of the plot on a phone and on a wide screen, in pixels. `5-charts.css` shows
    /// one set of labels or the other.
    static let narrowPlot = 200.0
    static let widePlot = 540.0
    private static let gap = 10.0
    /// How far a label may reach past either end of the plot.
    private static let overhang = 16.0

    /// Every how many units there is a label.
    let stride: Int
    /// In order.
    let slots: [Int]

    /// - Parameters:
    ///   - numbers: By slot. One is labelled if its number is a multiple of the stride, or is nil.
    ///   - strides: Those to try after 1, rising. Past the last, the stride doubles.
    ///   - width: The pixels that a slot's label takes at a stride.
    init(
        numbers: [Int?], strides: [Int], plotWidth: Double,
        width: (_ slot: Int, _ stride: Int) -> Double
    ) {
        let slotWidth = plotWidth / Double(max(1, numbers.count))
        func slotsOnBeat(of stride: Int) -> [Int] {
            numbers.indices.filter { numbers[$0]?.isMultiple(of: stride) == true }
        }
        func fits(_ stride: Int) -> Bool {
            let room = Double(stride) * slotWidth - Self.gap
            return room > 0 && slotsOnBeat(of: stride).allSatisfy { width($0, stride) <= room }
        }
        var stride = 1
        while !fits(stride), stride < numbers.count {
            stride = strides.first { $0 > stride } ?? stride * 2
        }

        // A slot without a number, such as "Undated", cannot be guessed from its neighbours.
        let unnumbered = numbers.indices.filter { numbers[$0] == nil }
        var chosen: [Int] = []
        var taken: [ClosedRange<Double>] = []
        for slot in unnumbered + slotsOnBeat(of: stride) {
            let center = (Double(slot) + 0.5) * slotWidth
            let left = center - width(slot, stride) / 2
            let right = center + width(slot, stride) / 2
            // Just short of the gap, so that labels which are exactly a gap apart both stay.
            let room = (left - Self.gap / 2)...(right + Self.gap / 2 - 0.01)
            let isInside = left >= -Self.overhang && right <= plotWidth + Self.overhang
            guard isInside, !taken.contains(where: room.overlaps) else { continue }
            chosen.append(slot)
            taken.append(room)
        }
        self.stride = stride
        slots = chosen.sorted()
    }

    /// A width that a label at 12 px will not pass in any common system font.
    static func width(of text: String) -> Double {
        text.reduce(0) { sum, character in sum + width(of: character) }
    }

    private static func width(of character: Character) -> Double {
        guard let byte = character.asciiValue else {
            return character.isWide ? 12 : character.isUppercase ? 9 : 7.7
        }
        switch Unicode.Scalar(byte) {
        case "M", "W", "m", "w": return 12
        case " ", ".", ",", "i", "l": return 4
        case "A"..."Z": return 9
        default: return 7.7
        }
    }
}
