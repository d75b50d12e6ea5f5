import Ledger

/// Finds the entities that one entity's relationships point to. The tables do not say: a column is
/// named after its relationship, so the target is found by likeness of name.
struct CoreDataRelationships {
    /// How well an entity's name fits an expense's `category`, best first.
    private enum Fit: Comparable {
        /// `Category`
        case sameName
        /// `ExpenseCategory`
        case namedAfterTheSource
        /// `SpendingCategory`
        case sameEnding
        /// `CategoryBudget`
        case holdsTheWord
        /// `IncomeCategory`
        case forIncome
    }

    /// Words that an entity's name may hold when a relationship of that role points to it.
    private static let synonyms: [ColumnRole: [String]] = [
        .category: ["category"],
        .subcategory: ["subcategory", "category"],
        .account: ["account", "wallet"],
        .name: ["payee", "merchant", "vendor", "store"],
        .currency: ["currency"],
    ]

    private let source: Schema.Table
    private let others: [Schema.Table]

    init(of source: Schema.Table, in schema: Schema) {
        self.source = source
        others = schema.tables.filter { table in
            CoreData.isEntity(table) && table.name != source.name && table.name.hasPrefix("Z")
        }
    }

    /// Nil if the attribute seems to be a plain number. One without a role needs an entity of
    /// exactly its name.
    func target(of attribute: String, role: ColumnRole?) -> Schema.Table? {
        guard let role else {
            return others.first { $0.name.dropFirst().lowercased() == attribute }
        }
        guard let synonyms = Self.synonyms[role] else { return nil }
        for word in [attribute] + synonyms {
            if let entity = likeliestEntity(listing: word) { return entity }
        }
        return nil
    }

    /// Of two entities that fit equally well, the one with the shorter name wins.
    private func likeliestEntity(listing word: String) -> Schema.Table? {
        let candidates = others.filter { $0.name.lowercased().contains(word) }
        return candidates.min { left, right in
            let leftName = Self.subject(of: left)
            let rightName = Self.subject(of: right)
            let leftFit = fit(of: leftName, to: word)
            let rightFit = fit(of: rightName, to: word)
            return leftFit == rightFit ? leftName.count < rightName.count : leftFit < rightFit
        }
    }

    private func fit(of subject: String, to word: String) -> Fit {
        if subject == word { return .sameName }
        if subject == Self.subject(of: source) + word { return .namedAfterTheSource }
        if subject.contains("income") { return .forIncome }
        return subject.hasSuffix(word) ? .sameEnding : .holdsTheWord
    }

    /// "category" for `ZCATEGORIES`, `ZCATEGORYENTITY` or `ZCATEGORYMO`.
    private static func subject(of entity: Schema.Table) -> String {
        let name = String(Field.key(entity.name).dropFirst())
        return NameTable.singular(name.replacing(#/(entity|model|mo)$/#, with: ""))
    }
}
