/// A small generator (SplitMix64) whose sequence depends on its seed alone, on every machine and
/// Swift version. The standard library's `random(in:using:)` makes no such promise, so use the
/// methods here.
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) {
        state = UInt64(truncatingIfNeeded: seed)
    }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }

    package mutating func number(in range: ClosedRange<Int>) -> Int {
        range.lowerBound + Int(next() % UInt64(range.count))
    }

    package mutating func happens(perThousand chance: Int) -> Bool { number(in: 0...999) < chance }

    /// `items` is not empty.
    package mutating func pick<Item>(_ items: [Item]) -> Item {
        items[number(in: 0...items.count - 1)]
    }
}
