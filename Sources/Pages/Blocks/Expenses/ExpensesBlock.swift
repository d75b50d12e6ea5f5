import Ledger
import Markup
import Query
import Reports
import Support

/// `expenses`: the rows themselves.
struct ExpensesBlock: Block {
    struct Plan {
        /// Nil for the usual columns.
        let fields: [Field]?
        /// Never empty.
        let order: [SortKey]
    }

    static let name = "expenses"
    static let keys = ["fields", "sort", "limit"]

    private var fields: [SourceText] = []
    private var sort: [WrittenSortKey] = []
    private var limit: Int?

    init() {}

    init(_ keys: Keys) {
        sort = keys.sort() ?? []
        limit = keys.read("limit") { try $0.integer() }
        fields = keys.words("fields", splitBy: ",") ?? []
    }

    var filterRole: FilterRole { limit == nil ? .listsRows : .ignores }

    func plan(in scope: BlockScope) throws -> Plan {
        let fields = try fields.map { try scope.ledger.field(named: $0.text, at: $0.span) }
        let order = try sort.map { try SortKey($0, in: scope.ledger) }
        return Plan(
            fields: fields.isEmpty ? nil : fields,
            order: order.isEmpty ? scope.selection.sort : order)
    }

    func report(_ plan: Plan, on rows: BlockRows) -> ExpensesReport {
        ExpensesReport(rows, plan: plan, limit: limit)
    }
}
