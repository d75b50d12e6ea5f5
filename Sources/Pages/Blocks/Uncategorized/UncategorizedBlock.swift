import Ledger
import Markup
import Support

/// `uncategorized`: how much has no category, and what to do about it.
struct UncategorizedBlock: Block {
    static let name = "uncategorized"
    static let keys: [String] = []

    init(_ keys: Keys) {}

    var isExtract: Bool { true }

    func fitted(to ledger: Ledger) -> UncategorizedBlock? {
        ledger.hiddenFields.contains(.category) ? nil : self
    }

    /// Throws if categories are hidden.
    func plan(in scope: BlockScope) throws {
        _ = try scope.ledger.field(named: Field.category.name, at: scope.span)
    }

    func isEmpty(on rows: BlockRows) -> Bool? { nil }

    func report(_ plan: Void, on rows: BlockRows) -> UncategorizedReport {
        UncategorizedReport(rows)
    }
}
