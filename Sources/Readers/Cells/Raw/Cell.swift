import Ledger

/// One value as a database or a file holds it, before anyone knows what it means.
package enum Cell: Sendable {
    case null
    case integer(Int)
    case real(Double)
    /// A code in the column's strings.
    case text(Code)
}
