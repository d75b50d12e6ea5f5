import Ledger

/// Which of some budgets lie inside which. Each is known by its position among them.
struct BudgetNesting {
    /// For each budget, all those around it.
    let outers: [[Int]]

    init(_ budgets: [Budget]) {
        let candidates = Self.possibleOuters(of: budgets)
        outers = budgets.indices.map { inner in
            Set(candidates[inner]).sorted().filter { outer in
                outer != inner && budgets[inner].isInside(budgets[outer], isLater: inner > outer)
            }
        }
    }

    /// Spares comparing every pair: an outer budget is for a category above, or has the first row too.
    private static func possibleOuters(of budgets: [Budget]) -> [[Int]] {
        let byCategory = Dictionary(grouping: budgets.indices) { budgets[$0].category }
        var candidates = budgets.map { budget in
            (budget.branch.map { CategoryPath.lineage($0) } ?? []).flatMap { byCategory[$0] ?? [] }
        }
        guard byCategory[nil] != nil else { return candidates }
        let byFirstRow = Dictionary(grouping: budgets.indices) { budgets[$0].rows.first }
        let firstRows = byFirstRow.keys.compactMap(\.self).sorted()
        for (outer, budget) in budgets.enumerated() {
            for row in firstRows.intersecting(budget.rows) {
                for inner in byFirstRow[row] ?? [] { candidates[inner].append(outer) }
            }
        }
        return candidates
    }

    /// How many budgets lie around one.
    func level(of budget: Int) -> Int { outers[budget].count }

    /// Every budget, each followed by those directly inside it, and otherwise in their own order.
    var outline: [Int] {
        let parents = outers.map { around in around.max { level(of: $0) < level(of: $1) } }
        let children = Dictionary(grouping: parents.indices) { parents[$0] }
        func family(under parent: Int?) -> [Int] {
            (children[parent] ?? []).flatMap { child in [child] + family(under: child) }
        }
        return family(under: nil)
    }
}
