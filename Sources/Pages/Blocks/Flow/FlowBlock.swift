import Ledger
import Markup
import Reports
import Support

/// `flow`: a Sankey diagram from income to the categories and to savings.
struct FlowBlock: Block {
    static let name = "flow"
    static let keys = ["depth", "top"]

    private let depth: Int
    private let top: Int

    init(_ keys: Keys) {
        depth = keys.read("depth") { try $0.integer() } ?? 1
        top = keys.read("top") { try $0.integer() } ?? 8
    }

    var looksBeyondOwnRows: Bool { true }

    /// Throws if categories are hidden.
    func plan(in scope: BlockScope) throws -> Axis {
        guard scope.selection.limit == nil else {
            throw Diagnostic(
                "a flow is of all income and spending, so its page cannot have a 'limit'",
                at: scope.span)
        }
        let category = try scope.ledger.field(named: Field.category.name, at: scope.span)
        var axis = Axis(.field(category), depth: depth, at: scope.span)
        axis.top = top
        return axis
    }

    func isEmpty(on rows: BlockRows) -> Bool? { nil }

    func report(_ plan: Axis, on rows: BlockRows) throws -> MoneyFlow {
        try MoneyFlow(rows.selection, by: plan, in: rows.context)
    }
}

extension MoneyFlow: BlockReport {
    var foundNothing: Bool { total == 0 }

    func view(on canvas: BlockCanvas) -> any BlockView { FlowView(flow: self, canvas: canvas) }
}
