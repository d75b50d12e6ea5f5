import Support

/// A row's position in the ledger. A later row is a newer one.
@usableFromInline package typealias Row = Int32

/// A text's position in a `StringTable`.
@usableFromInline package typealias Code = Int32

extension Array {
    /// The element for a `Row` or a `Code`, which are 32 bits wide to halve the memory of long
    /// lists of them.
    @inlinable
    package subscript(position: Int32) -> Element {
        get { self[Int(position)] }
        _modify { yield &self[Int(position)] }
    }
}

extension [Row] {
    /// The rows in both lists, by a binary search of the longer one. Both are in ledger order.
    package func intersecting(_ others: [Row]) -> [Row] {
        guard count <= others.count else { return others.intersecting(self) }
        return filter { row in
            let position = others.partitionPoint { $0 >= row }
            return position < others.count && others[position] == row
        }
    }

    /// The rows of each code that at least `fewest` have, by code. `codes` has one for each row, and
    /// nil's makes no group.
    package func grouped(by codes: [Code], codeCount: Int, fewest: Int) -> [[Row]] {
        var ends = [Int](repeating: 0, count: codeCount)
        for code in codes { ends[code] += 1 }
        var total = 0
        for code in ends.indices { (ends[code], total) = (total, total + ends[code]) }

        var ordered = self
        for (row, code) in zip(self, codes) {
            ordered[ends[code]] = row
            ends[code] += 1
        }
        return zip(ends, ends.dropFirst()).compactMap { start, end in
            end - start >= fewest ? Array(ordered[start..<end]) : nil
        }
    }

    /// These rows without `others`. Both are in ledger order.
    package func subtracting(_ others: [Row]) -> [Row] {
        guard !others.isEmpty else { return self }
        var next = 0
        return filter { row in
            while next < others.count, others[next] < row { next += 1 }
            return next == others.count || others[next] != row
        }
    }
}
