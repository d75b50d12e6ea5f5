extension Array {
    /// The first index at which `isPast` holds, given that it then holds to the end.
    @inlinable
    package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if isPast(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
