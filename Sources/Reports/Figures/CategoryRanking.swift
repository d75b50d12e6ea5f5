import Ledger

/// Every category of a ledger in order of importance.
package enum CategoryRanking {
    /// Level by level from the top, and among those below one parent, the one with the most money
    /// moved first. Refunds count as money moved.
    package static func paths(in ledger: Ledger) -> [String] {
        let families = sizesByParent(in: ledger)
        var ranked: [String] = []
        var parents: ArraySlice<String?> = [nil]
        while let parent = parents.popFirst() {
            let children = (families[parent] ?? [:]).sorted { left, right in
                left.value != right.value ? left.value > right.value : left.key < right.key
            }
            ranked += children.map(\.key)
            parents += children.map(\.key)
        }
        return ranked
    }

    /// The size of each category, with the levels below it. Those at the top have the parent nil.
    private static func sizesByParent(in ledger: Ledger) -> [String?: [String: Int]] {
        let column = ledger.coded(.category)
        var sizes = [Int](repeating: 0, count: column.strings.count)
        for row in ledger.rows(of: .expense) {
            sizes[column.codes[row]] += abs(ledger.amounts[row])
        }

        var families: [String?: [String: Int]] = [:]
        for code in column.strings.textCodes {
            var parent: String?
            for path in CategoryPath.lineage(column.strings[code] ?? "") {
                families[parent, default: [:]][path, default: 0] += sizes[code]
                parent = path
            }
        }
        return families
    }
}
