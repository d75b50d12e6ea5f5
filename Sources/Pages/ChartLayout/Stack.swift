package enum Stack {
    /// The start and end of each value when positive and negative ones are piled apart from zero.
    package static func extents(of values: [Int]) -> [ClosedRange<Int>] {
        var (above, below) = (0, 0)
        return values.map { value in
            if value < 0 { below += value } else { above += value }
            return value < 0 ? below...below - value : above - value...above
        }
    }
}
