import Ledger
import Markup
import Reports

/// The rows behind a figure, in the terms that a page's filter has.
struct RowQuery {
    enum Condition: Equatable, Sendable {
        /// In a category or below it. Empty stands for none.
        case under(String)
        case notUnder(String)
        /// Several for one field are alternatives. Empty stands for no value.
        case equals(Field, String)
        case differs(Field, String)

        var field: Field {
            switch self {
            case .under, .notUnder: .category
            case .equals(let field, _), .differs(let field, _): field
            }
        }

        /// As `scripts/facets.js` reads it.
        var parameter: String {
            switch self {
            case .under(let path): "category=" + path.percentEncoded
            case .notUnder(let path): "notUnder=" + path.percentEncoded
            case .equals(let field, let text):
                "is.\(field.name.percentEncoded)=" + text.percentEncoded
            case .differs(let field, let text):
                "not.\(field.name.percentEncoded)=" + text.percentEncoded
            }
        }

        var isAlternative: Bool {
            switch self {
            case .under, .equals: true
            case .notUnder, .differs: false
            }
        }
    }

    /// "Other" is all but the named groups, and more of those would make too long an address.
    private static let mostExclusions = 15

    var kind: Kind?
    var period: Period
    var conditions: [Condition] = []

    /// This for one group of its rows. Nil if the filter cannot select that. `depth` is the level that
    /// categories were cut to.
    func narrowed(
        toGroup group: Int, of partition: Partition, depth: Int?, in context: ReportContext
    ) -> RowQuery? {
        var query = self
        let key = partition.keys[group]
        if case .time(let unit, let index) = key {
            query.period = context.calendar.period(unit, index...index).clipped(to: period)
            return query
        }
        guard let field = partition.grouping.field, field != .amount, field != .originalAmount,
            context.ledger.styles[field]?.format != .file
        else { return nil }
        let isList = context.ledger[field].type == .list
        func own(_ key: GroupKey) -> [Condition] {
            Self.conditions(for: key, of: field, depth: depth, in: context.ledger)
        }

        if key == .other {
            let named = partition.keys.indices.filter {
                $0 != group && partition.parents[$0] == nil
            }
            guard !isList, named.count <= Self.mostExclusions else { return nil }
            for condition in named.flatMap({ own(partition.keys[$0]) }) {
                if case .under(let path) = condition { query.conditions.append(.notUnder(path)) }
                if case .equals(_, let text) = condition {
                    query.conditions.append(.differs(field, text))
                }
            }
            return query
        }
        // A group lies within what the query has of its field, unless a row can have several values.
        let narrower = own(key)
        let isSameField = { (condition: Condition) in
            condition.field == field && condition.isAlternative
        }
        if isList, conditions.contains(where: { isSameField($0) && !narrower.contains($0) }) {
            return nil
        }
        if case .under(let path)? = narrower.first,
            conditions.contains(where: {
                if case .under(let own) = $0 { own.hasPrefix(path + ":") } else { false }
            })
        {
            return query
        }
        query.conditions = conditions.filter { !isSameField($0) } + narrower
        return query
    }

    /// The alternatives that select one group.
    static func conditions(for key: GroupKey, of field: Field, depth: Int?, in ledger: Ledger)
        -> [Condition]
    {
        let strings = { ledger.coded(field).strings }
        switch key {
        case .branch(let path):
            return [.under(path)]
        case .value(.text(let path)) where field == .category:
            let isCut = CategoryPath.levels(path).count == depth
            let branch = Array((path + ":").utf8)
            let table = strings()
            let hasLevels =
                !isCut && table.textCodes.contains { table.string($0, beginsWith: branch) }
            return [hasLevels ? .equals(field, path) : .under(path)]
        case .value(let value):
            return [.equals(field, value.stored ?? "")]
        default:
            // A value that is spelt like the group of rows without one is in that group.
            let label = Array(field.placeholder.utf8)
            let table = strings()
            let isUsed = table.textCodes.contains { table.string($0, equals: label) }
            return ([""] + (isUsed ? [field.placeholder] : [])).map {
                field == .category ? .under($0) : .equals(field, $0)
            }
        }
    }
}
