import Ledger
import Support

/// A field of a ledger to sort by, and in which direction.
package struct SortKey: Hashable, Sendable {
    package static let newestFirst = [
        SortKey(field: .date, isAscending: false, collation: .localizedStandardCompare)
    ]

    package let field: Field
    package let isAscending: Bool
    package let collation: Collation

    /// Throws if the ledger has no such field, or hides it.
    package init(_ written: WrittenSortKey, in ledger: Ledger) throws {
        let field = try ledger.field(named: written.name.text, at: written.name.span)
        self.init(field: field, isAscending: written.isAscending, collation: written.collation)
    }

    private init(field: Field, isAscending: Bool, collation: Collation) {
        self.field = field
        self.isAscending = isAscending
        self.collation = collation
    }
}
