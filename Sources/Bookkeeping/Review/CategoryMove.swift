import Ledger

/// Some rows of one merchant whose inferred category has become another.
package struct CategoryMove {
    private struct Way: Hashable {
        let merchant, from, to: String
    }

    package let merchant: String
    package let from: String
    package let to: String
    package let rowCount: Int

    /// Between two readings of one store, the largest first.
    package static func all(from before: Books, to after: Books) -> [CategoryMove] {
        let earlier = before.inferredCategoriesByID
        let merchants = after.merchants
        var counts: [Way: Int] = [:]
        for (id, now) in after.inferredCategoriesByID {
            guard let from = earlier[id]?.category, from != now.category else { continue }
            let way = Way(merchant: merchants[now.row] ?? "", from: from, to: now.category)
            counts[way, default: 0] += 1
        }
        return counts.map { way, count in
            CategoryMove(merchant: way.merchant, from: way.from, to: way.to, rowCount: count)
        }
        .sorted { ($1.rowCount, $0.merchant, $0.from) < ($0.rowCount, $1.merchant, $1.from) }
    }
}

extension Books {
    fileprivate var inferredCategoriesByID: [String: (row: Row, category: String)] {
        let (ids, categories) = (ledger[.id], ledger.coded(.category))
        var all: [String: (row: Row, category: String)] = [:]
        for row in groundsOfCategories.keys {
            guard let id = ids[row].stored, let category = categories[row] else { continue }
            all[id] = (row, category)
        }
        return all
    }
}
