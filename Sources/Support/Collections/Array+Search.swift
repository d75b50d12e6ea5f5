extension Array {
    /// The first index at which `isPast` holds, given that it then holds to the end, or `count` if
    /// it never does. A binary search.
    @inlinable
    package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if isPast(self[middle]) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        return low
    }
}
