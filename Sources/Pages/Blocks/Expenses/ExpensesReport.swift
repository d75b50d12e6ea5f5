import Ledger
import Query
import Reports
import Support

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
    /// Whether it has a section for each month, because of its order.
    let hasMonths: Bool
    /// Set if it was written with `sections`.
    let ownSections: OwnSections?
    private let ledger: Ledger

    /// Throws if there are too many sections.
    init(_ source: BlockRows, plan: ExpensesBlock.Plan, limit: Int?) throws {
        listing = RowListing(source.rows, order: plan.order, limit: limit, in: source.context)
        ledger = source.ledger
        fields = plan.fields
        usedOptionalFields =
            fields == nil ? [.notes, .tags, .isBusiness, .account].filter(listing.uses) : []
        hasCleanedNames = fields == nil && listing.hasCleanedNames

        if case .by(let axis) = plan.sections {
            let all = try listing.sections(by: axis)
            ownSections = OwnSections(grouping: axis.grouping, all: all)
            hasMonths = false
            firstSections = all.showingFirst(RowList.firstBatch)
            return
        }
        // A month's heading would give away dates and amounts that the list leaves out.
        let showsDatesAndAmounts = fields.map { $0.contains(.date) && $0.contains(.amount) } ?? true
        let isAutomatic = if case .automatic = plan.sections { true } else { false }
        ownSections = nil
        hasMonths = isAutomatic && showsDatesAndAmounts && listing.runsByWholeMonths
        firstSections = listing.sections(ofFirst: RowList.firstBatch, byMonth: hasMonths)
    }

    var namedFiles: [NamedFile] {
        (fields ?? []).filter { ledger.styles[$0]?.format == .file }.flatMap { field in
            let values = ledger.coded(field)
            return listing.rows.flatMap { row in
                AttachmentFolder.paths(in: values[row]).map {
                    NamedFile(row: row, field: field, path: $0)
                }
            }
        }
    }

    func view(on canvas: BlockCanvas) -> any BlockView {
        ExpensesView(report: self, canvas: canvas)
    }
}

/// Every row of a list in its section.
struct OwnSections {
    let grouping: Grouping
    let all: [RowListing.Section]
}
