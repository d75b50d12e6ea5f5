import Ledger
import Markup
import Reports

/// Finds the page, and the filter on it, that shows exactly some rows.
struct RowFinder: Sendable {
    struct Address {
        let path: String
        /// Empty if the page shows those rows by itself.
        let parameters: [String]
    }

    /// A page whose rows a query can describe.
    private struct Target: Sendable {
        let path: String
        let kind: Kind?
        let period: Period
        let conditions: [RowQuery.Condition]
        /// Those that its filter can test. Nil if it has no filter.
        let fields: Set<Field>?
    }

    private struct Group: Hashable {
        let kind: Kind?
        let period: Period
        let parameters: [String]
    }

    /// The kinds of row that the site lists by account, so that any list may name their accounts.
    let kindsByAccount: Set<Kind?>
    private var generated: [Group: Target] = [:]
    /// The pages that list all rows of a kind, in the order of the menu.
    private var wholeLists: [Target] = []

    /// `general` are the paths of the generated pages that hold all rows of their groups.
    init(pages: [PagePlan], menu: [PagePlan], general: Set<String>) {
        let accountPages = pages.filter {
            general.contains($0.path) && $0.position?.grouping == .field(.account)
                && $0.filteredBlock != nil
        }
        kindsByAccount = Set(accountPages.map(\.selection.kind))
        for page in pages where general.contains(page.path) {
            guard let target = target(page) else { continue }
            generated[Self.group(page.selection.kind, page.selection.period, target.conditions)] =
                target
        }
        wholeLists = menu.compactMap(target).filter { $0.fields != nil && $0.conditions.isEmpty }
    }

    /// What sets a page's rows apart from all of its kind and period. Nil if a predicate or a limit does.
    static func conditions(of page: PagePlan) -> [RowQuery.Condition]? {
        let definition = page.definition
        guard definition.selection.predicate == nil, definition.within == nil,
            definition.selection.limit == nil
        else { return nil }
        guard let position = page.position, position.grouping.unit == nil else { return [] }
        guard let field = position.grouping.field else { return nil }
        let key =
            field == .category
            ? position.key.path.map(GroupKey.branch) ?? position.key : position.key
        return RowQuery.conditions(for: key, of: field, depth: nil, in: page.context.ledger)
    }

    /// A page of just those rows, else that of their period or their category, else a list of all.
    func address(of query: RowQuery) -> Address? {
        var groups = [
            Self.group(query.kind, query.period, query.conditions),
            Self.group(query.kind, query.period, []),
        ]
        groups += query.conditions.filter { $0.field == .category }.map {
            Self.group(query.kind, .all, [$0])
        }
        for targets in [groups.compactMap { generated[$0] }, wholeLists] {
            for target in targets {
                if let address = Self.address(of: query, on: target) { return address }
            }
        }
        return nil
    }

    /// For rows among those of `page`, whatever selected these. The query's conditions are in addition.
    func address(of query: RowQuery, within page: PagePlan) -> Address? {
        Self.address(of: query, on: target(page, conditions: []))
    }

    /// The list of all rows of a kind whose filter can test a field.
    func wholeList(of kind: Kind?, testing field: Field) -> String? {
        wholeLists.first {
            $0.kind == kind && $0.period.isAll && $0.fields?.contains(field) == true
        }?.path
    }

    private static func group(_ kind: Kind?, _ period: Period, _ conditions: [RowQuery.Condition])
        -> Group
    {
        Group(
            kind: kind, period: Period(first: period.first, last: period.last),
            parameters: conditions.map(\.parameter))
    }

    private func target(_ page: PagePlan) -> Target? {
        Self.conditions(of: page).map { target(page, conditions: $0) }
    }

    private func target(_ page: PagePlan, conditions: [RowQuery.Condition]) -> Target {
        let list = page.filteredBlock.flatMap { page.blocks[$0].definition.block as? ExpensesBlock }
        return Target(
            path: page.path, kind: page.selection.kind, period: page.selection.period,
            conditions: conditions,
            fields: list?.testableFields(
                in: page.context.ledger, withAccount: kindsByAccount.contains(page.selection.kind)))
    }

    private static func address(of query: RowQuery, on target: Target) -> Address? {
        let period = query.period
        let shared = period.clipped(to: target.period)
        guard query.kind == target.kind, shared.first == period.first, shared.last == period.last
        else { return nil }
        // An alternative to the page's own condition would be outside the page.
        let further = query.conditions.filter { !target.conditions.contains($0) }
        guard
            !further.contains(where: { own in
                own.isAlternative && target.conditions.contains { $0.field == own.field }
            })
        else { return nil }

        var parameters: [String] = []
        if period.first != target.period.first || period.last != target.period.last {
            parameters = [
                period.first.map { "from=" + $0.iso }, period.last.map { "to=" + $0.iso },
            ].compactMap(\.self)
        }
        parameters += further.map(\.parameter)
        guard parameters.isEmpty || target.fields?.isSuperset(of: further.map(\.field)) == true
        else { return nil }
        return Address(path: target.path, parameters: parameters)
    }

    /// Differs between two sites if a figure could lead elsewhere.
    var outline: [String] {
        (wholeLists + generated.values).map {
            "\($0.path) \($0.period) \($0.fields?.map(\.name).sorted() ?? [])"
        }.sorted()
    }
}
