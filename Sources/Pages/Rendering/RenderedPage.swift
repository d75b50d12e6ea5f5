import Ledger
import Markup

/// A finished page.
package struct RenderedPage: Sendable {
    package var html: HTML
    /// The file that holds the page's rows for its script, unless it has none or holds them itself.
    package let rowScript: [UInt8]?
    package let listed: ListedRows
}

/// The rows that a reader of a page can see one by one, and which of their fields.
package struct ListedRows: Sendable {
    /// A row that two blocks list is here twice.
    package private(set) var rows: [Row] = []
    package private(set) var fields: Set<Field> = []

    mutating func add(_ more: [Row], fields shown: Set<Field>) {
        guard !more.isEmpty else { return }
        // The first list is shared, and not copied.
        if rows.isEmpty { rows = more } else { rows += more }
        fields.formUnion(shown)
    }
}
