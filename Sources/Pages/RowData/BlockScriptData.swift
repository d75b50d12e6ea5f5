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
    /// The fields that it adds up beside `measured`.
    var otherSums: [Field] = []
    var measured = Field.amount

    /// The fields whose values the script needs beside the amounts.
    var fields: [Field] { ([measured] + otherSums).filter { $0 != .amount } }
}

/// The rows that a block lists, and what it shows of them.
struct RowList {
    /// A page's HTML holds this many rows, and the script brings the rest.
    static let firstBatch = 200

    /// In ledger order.
    let rows: [Row]
    let columns: ListColumns
    let order: [SortKey]
    /// Whether its order gives it a section for each month.
    let hasSections: Bool
    let ownSections: OwnSections?

    var fields: [Field] { columns.fields }
}
