extension Array {
    /// The first index at which `isPast` holds, given that it then holds to the end, or the end if
    /// it never does. A binary search.
    @inlinable
    package func partitionPoint(in range: Range<Int>? = nil, where isPast: (Element) -> Bool) -> Int
    {
        var low = range?.lowerBound ?? 0
        var high = range?.upperBound ?? count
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
