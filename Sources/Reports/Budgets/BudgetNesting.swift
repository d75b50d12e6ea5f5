/// Which of some budgets lie inside which. Each is known by its position among them.
struct BudgetNesting {
    /// For each budget, all those around it.
    let outers: [[Int]]

    init(_ budgets: [Budget]) {
        outers = budgets.indices.map { inner in
            budgets.indices.filter { outer in
                outer != inner && budgets[inner].isInside(budgets[outer], isLater: inner > outer)
            }
        }
    }

    /// How many budgets lie around one.
    func level(of budget: Int) -> Int { outers[budget].count }

    /// Every budget, each followed by those directly inside it, and otherwise in their own order.
    var outline: [Int] {
        let parents = outers.map { around in around.max { level(of: $0) < level(of: $1) } }
        func family(under parent: Int?) -> [Int] {
            let children = parents.indices.filter { parents[$0] == parent }
            return children.flatMap { child in [child] + family(under: child) }
        }
        return family(under: nil)
    }
}
