import Ledger
import Support

/// What the owner has said of one merchant: a line of `merchants.csv`.
package struct MerchantAnswer: Equatable, Sendable {
    package enum Column: String, CaseIterable, Sendable {
        case merchant, rename, category, kind
    }

    package let merchant: String
    package var rename: String?
    package var category: String?
    package var kind: Kind?
    /// Nil for one that is not in a file yet.
    package internal(set) var span: SourceSpan?

    package init(
        merchant: String, rename: String? = nil, category: String? = nil, kind: Kind? = nil
    ) {
        self.merchant = merchant
        self.rename = rename
        self.category = category
        self.kind = kind
    }

    /// What two spellings of one merchant share.
    package static func key(_ merchant: String) -> String {
        CellWords.plain(merchant).replacing("’", with: "'").split(separator: " ").joined(
            separator: " ")
    }

    package subscript(column: Column) -> String? {
        switch column {
        case .merchant: merchant
        case .rename: rename
        case .category: category
        case .kind: kind?.rawValue
        }
    }
}
