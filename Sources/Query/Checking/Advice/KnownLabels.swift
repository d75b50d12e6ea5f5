import Ledger

/// The distinct categories and accounts of a ledger, and nothing of its rows.
///
/// It lets a predicate over the published rows name a withheld label without being told of a slip.
package struct KnownLabels: Sendable {
    private let categories: LabelSet
    private let accounts: LabelSet

    package init(of ledger: Ledger) {
        categories = LabelSet(ledger.coded(.category).strings, hasLevels: true)
        accounts = LabelSet(ledger.coded(.account).strings, hasLevels: false)
    }

    /// Nil for a field that holds no labels.
    subscript(field: Field) -> LabelSet? {
        switch field {
        case .category: categories
        case .account: accounts
        default: nil
        }
    }
}
