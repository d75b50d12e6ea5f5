import Ledger
import Query
import Reports

/// What a block asks of the page's script.
enum BlockScriptData {
    /// To work its figures out again as the filter changes.
    case figures(FollowedFigures)
    /// To show more of its rows, and to filter them if they are the page's.
    case rows(RowList)
}

/// How a block sums its rows, so that the script can do the same with fewer of them.
struct FollowedFigures {
    /// Nil for figures about all the rows together.
    var breakdown: Breakdown?
    /// The levels that categories were cut to.
    var depth: Int?
    var isCumulative = false
}

/// The rows that a block lists, and what it shows of them.
struct RowList {
    /// A page's HTML holds this many rows, and the script brings the rest.
    static let firstBatch = 200

    /// In ledger order.
    let rows: [Row]
    let columns: ListColumns
    let order: [SortKey]
    let hasSections: Bool

    var fields: [Field] { columns.fields }
}
