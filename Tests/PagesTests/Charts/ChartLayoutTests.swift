import Support
import Testing

@testable import Pages

struct ChartLayoutTests {
    @Test(arguments: [
        ([37], [0, 10, 20, 30, 40]),
        ([50], [0, 10, 20, 30, 40, 50]),
        ([51], [0, 20, 40, 60]),
        ([101], [0, 50, 100, 150]),
        ([251], [0, 100, 200, 300]),
        ([-70, -3], [-80, -60, -40, -20, 0]),
        ([-45, 130], [-50, 0, 50, 100, 150]),
        ([0, 0], [0, 20, 40, 60, 80, 100]),
    ])
    func ticksAreRound(values: [Int], ticks: [Int]) {
        #expect(ValueScale(covering: values, tickCount: 5, unit: 100).ticks == ticks)
    }

    @Test func aSmallRefundDipsBelowZeroWithoutATickOfItsOwn() {
        let scale = ValueScale(covering: [-4, 90], tickCount: 5, unit: 100)
        #expect(scale.low == -4)
        #expect(scale.ticks == [0, 20, 40, 60, 80, 100])
    }

    @Test func aScaleHoldsZeroAndEveryValueInFewSteps() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<500 {
            let size = random.pick([3, 1000, 1 << 40])
            let values = (0..<3).map { _ in random.number(in: -size...size) }
            let scale = ValueScale(covering: values, tickCount: 5, unit: 100)
            #expect(values.allSatisfy { (0...1).contains(scale.position(of: $0)) }, "\(values)")
            #expect(scale.ticks.contains(0) && scale.ticks.count <= 8, "\(values)")
        }
    }

    @Test func refundsArePiledApartFromPayments() {
        #expect(Stack.extents(of: [5, -2, 0, 3, -4]) == [0...5, -2...0, 5...5, 5...8, -6 ... -2])
    }

    @Test func barsStandOnTheZeroLine() {
        // The scale runs from -50 to 150 over the 190 pixels below 30, which puts zero at 172.5.
        let layout = UprightLayout(slots: 4, values: [-45, 130], unit: 1)
        #expect(layout.bar(0...100) == UprightLayout.Bar(top: 77.5, height: 95))
        #expect(layout.bar(-50...0) == UprightLayout.Bar(top: 172.5, height: 47.5))
        #expect(layout.bar(0...0) == UprightLayout.Bar(top: 172.5, height: 0))
        #expect((0..<4).map(layout.center) == [12.5, 37.5, 62.5, 87.5])
    }

    @Test func aTinyBarIsOnePixelHigh() {
        let layout = UprightLayout(slots: 2, values: [1, 1_000_000], unit: 1)
        #expect(layout.bar(0...1) == UprightLayout.Bar(top: 219, height: 1))
    }

    @Test func labelsTakeTheSmallestStrideThatFits() {
        // Slots of 20 pixels, and labels that need 45 with their gap.
        let spacing = LabelSpacing(numbers: Array(5..<17), strides: [2, 3, 6], plotWidth: 240) {
            _, _ in 35
        }
        #expect(spacing.stride == 3)
        #expect(spacing.slots == [1, 4, 7, 10])
    }

    @Test func aSlotWithoutANumberKeepsItsLabel() {
        let spacing = LabelSpacing(numbers: [0, 1, 2, nil], strides: [2], plotWidth: 120) { _, _ in
            40
        }
        #expect(spacing.slots == [0, 3])
    }

    @Test func labelsNeverTouch() {
        var random = SeededRandom(seed: 2)
        for _ in 0..<200 {
            let widths = (0...random.number(in: 0...150)).map { _ in
                Double(random.number(in: 8...70))
            }
            let spacing = LabelSpacing(
                numbers: Array(widths.indices), strides: [2, 7], plotWidth: 215
            ) {
                slot, _ in widths[slot]
            }
            let slotWidth = 215 / Double(widths.count)
            for (left, right) in zip(spacing.slots, spacing.slots.dropFirst()) {
                #expect(Double(right - left) * slotWidth > (widths[left] + widths[right]) / 2)
            }
        }
    }
}
