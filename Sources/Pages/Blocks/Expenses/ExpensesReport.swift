import Ledger
import Query
import Reports

/// The rows to list, with the first of them in order and in sections.
struct ExpensesReport: BlockReport {
    let listing: RowListing
    /// The rows that the page's HTML holds.
    let firstSections: [RowListing.Section]
    /// Nil for the usual columns.
    let fields: [Field]?
    /// The usual columns that are shown only if some row has a value in them, and that have one.
    let usedOptionalFields: [Field]
    /// Whether some row's merchant is not its name, so that the usual columns show both.
    let hasCleanedNames: Bool
    let hasSections: Bool

    init(_ source: BlockRows, plan: ExpensesBlock.Plan, limit: Int?) {
        listing = RowListing(source.rows, order: plan.order, limit: limit, in: source.context)
        fields = plan.fields
        usedOptionalFields = fields == nil ? [.notes, .tags, .isBusiness].filter(listing.uses) : []
        hasCleanedNames = fields == nil && listing.hasCleanedNames
        // A month's heading would give away dates and amounts that the list leaves out.
        let showsDatesAndAmounts = fields.map { $0.contains(.date) && $0.contains(.amount) } ?? true
        hasSections = showsDatesAndAmounts && listing.runsByWholeMonths
        firstSections = listing.sections(ofFirst: RowList.firstBatch, byMonth: hasSections)
    }

    func view(on canvas: BlockCanvas) -> any BlockView {
        ExpensesView(report: self, canvas: canvas)
    }
}
