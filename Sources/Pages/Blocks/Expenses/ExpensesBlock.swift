import Ledger
import Markup
import Query
import Reports
import Support

/// `expenses`: the rows themselves.
struct ExpensesBlock: Block {
    enum Sections {
        /// By month, if the order and the columns suit that.
        case automatic
        case none
        case by(Axis)
    }

    struct Plan {
        /// Nil for the usual columns.
        let fields: [Field]?
        /// Never empty.
        let order: [SortKey]
        let sections: Sections
    }

    static let name = "expenses"
    static let keys = ["fields", "sort", "limit", "sections", "depth"]

    private var fields: [SourceText] = []
    private var sort: [WrittenSortKey] = []
    private var limit: Int?
    private var sections = AxisOptions()

    init() {}

    init(_ keys: Keys) {
        sort = keys.sort() ?? []
        limit = keys.read("limit") { try $0.integer() }
        sections = AxisOptions(
            by: keys.read("sections") { try $0.word() },
            depth: keys.read("depth") { try $0.integer() })
        fields = keys.words("fields", splitBy: ",") ?? []
    }

    var filterRole: FilterRole { limit == nil ? .listsRows : .ignores }

    /// The fields that the filter of this list can test. A usual column that the list leaves out says the
    /// same of every row, or the same as another.
    func testableFields(in ledger: Ledger, withAccount: Bool) -> Set<Field> {
        guard fields.isEmpty else {
            return Set(fields.compactMap { ledger.field(answeringTo: $0.text) })
        }
        return Set(
            [.name, ledger.payeeField, .category, .tags, .isBusiness]
                + (withAccount ? [.account] : []))
    }

    func plan(in scope: BlockScope) throws -> Plan {
        let fields = try fields.map { try scope.ledger.field(named: $0.text, at: $0.span) }
        let order = try sort.map { try SortKey($0, in: scope.ledger) }
        return Plan(
            fields: fields.isEmpty ? nil : fields,
            order: order.isEmpty ? scope.selection.sort : order,
            sections: try plannedSections(in: scope))
    }

    private func plannedSections(in scope: BlockScope) throws -> Sections {
        if sections.by == nil, sections.depth == nil { return .automatic }
        if sections.by?.text == "none", scope.ledger.field(answeringTo: "none") == nil {
            return .none
        }
        let axes = try sections.axes(defaultBy: "month", in: scope)
        guard !axes.overlap(in: scope.ledger) else {
            throw Diagnostic(
                "a row can have several of these, so it would be in several sections",
                at: axes.groups.span, hint: "use 'each' for a page for each, or a table")
        }
        return .by(axes.groups)
    }

    func report(_ plan: Plan, on rows: BlockRows) throws -> ExpensesReport {
        try ExpensesReport(rows, plan: plan, limit: limit)
    }
}
