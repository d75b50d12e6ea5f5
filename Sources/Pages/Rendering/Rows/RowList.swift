import Ledger
import Query

/// The rows of an `expenses` block, and what it shows of them.
struct RowList {
    /// A page's HTML holds this many rows, and the script brings the rest.
    static let firstBatch = 200

    /// In ledger order.
    let rows: [Row]
    let fields: [Field]
    let order: [SortKey]
    let hasSections: Bool
}
