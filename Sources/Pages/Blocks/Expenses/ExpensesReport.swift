import Ledger
import Query
import Reports

/// The rows to list, with the first of them in order and in sections.
struct ExpensesReport: BlockReport {
    let listing: RowListing
    /// The rows that the page's HTML holds.
    let firstSections: [RowListing.Section]
    /// Empty for the usual columns.
    let fields: [Field]
    let hasSections: Bool

    var isEmpty: Bool { listing.rows.isEmpty }

    init(_ source: BlockRows, plan: ExpensesBlock.Plan, limit: Int?) {
        listing = RowListing(source.rows, order: plan.order, limit: limit, in: source.context)
        fields = plan.fields
        // A month's heading would give away dates and amounts that the list leaves out.
        let showsDatesAndAmounts = fields.isEmpty || Set(fields).isSuperset(of: [.date, .amount])
        hasSections = showsDatesAndAmounts && listing.runsByWholeMonths
        firstSections = listing.sections(ofFirst: RowList.firstBatch, byMonth: hasSections)
    }

    func view(on canvas: BlockCanvas) -> any BlockView {
        ExpensesView(report: self, canvas: canvas)
    }
}
