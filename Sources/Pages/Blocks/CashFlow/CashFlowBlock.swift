import Ledger
import Markup
import Reports
import Support

/// `cashflow`: income against spending over time.
struct CashFlowBlock: Block {
    static let name = "cashflow"
    static let keys = ["by"]

    private let by: SourceText?

    init(_ keys: Keys) {
        by = keys.read("by") { try $0.word() }
    }

    var looksBeyondOwnRows: Bool { true }

    func plan(in scope: BlockScope) throws -> Axis {
        try scope.timeAxis(by: by, fault: "cash flow is by a unit of time")
    }

    /// Spending alone is no cash flow.
    func isEmpty(on rows: BlockRows) throws -> Bool? {
        try CashFlowReport.rows(of: .income, in: rows.selection, from: rows.ledger).isEmpty
    }

    func report(_ plan: Axis, on rows: BlockRows) throws -> CashFlowReport {
        try CashFlowReport(rows.selection, by: plan, in: rows.context)
    }
}

extension CashFlowReport: BlockReport {
    func view(on canvas: BlockCanvas) -> any BlockView {
        CashFlowView(report: self, canvas: canvas)
    }
}
