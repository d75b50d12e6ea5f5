extension Sequence where Element: Equatable {
    /// How many elements at the start of the two sequences are the same.
    package func commonPrefixLength(with other: some Sequence<Element>) -> Int {
        var length = 0
        for (own, others) in zip(self, other) {
            guard own == others else { break }
            length += 1
        }
        return length
    }
}
