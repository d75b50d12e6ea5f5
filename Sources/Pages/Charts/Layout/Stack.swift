/// Where the bars of one group start and end.
enum Stack {
    /// Positive values are piled upwards from zero, and negative ones downwards.
    static func extents(of values: [Int]) -> [ClosedRange<Int>] {
        var top = 0
        var bottom = 0
        var extents: [ClosedRange<Int>] = []
        for value in values {
            if value < 0 {
                extents.append(bottom + value...bottom)
                bottom += value
            } else {
                extents.append(top...top + value)
                top += value
            }
        }
        return extents
    }

    /// Both ends of every extent, for a scale to cover.
    static func ends(of groups: [[ClosedRange<Int>]]) -> [Int] {
        groups.joined().flatMap { [$0.lowerBound, $0.upperBound] }
    }
}
