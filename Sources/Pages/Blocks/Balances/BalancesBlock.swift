import Ledger
import Markup
import Reports
import Support

/// `balances`: what each account holds, and net worth over time.
struct BalancesBlock: Block {
    static let name = "balances"
    static let keys = ["by", "accounts"]

    private let by: SourceText?
    private let accounts: AccountChoice

    init(_ keys: Keys) {
        by = keys.read("by") { try $0.word() }
        accounts = AccountChoice(keys)
    }

    var showsBalances: Bool { true }
    var isHeadline: Bool { true }

    func plan(in scope: BlockScope) throws -> Axis {
        try scope.timeAxis(by: by, fault: "balances are by a unit of time")
    }

    func isEmpty(on rows: BlockRows) -> Bool? { rows.context.accounts.isEmpty }

    func report(_ plan: Axis, on rows: BlockRows) throws -> BalanceReport {
        let chosen = try accounts.chosen(from: rows.context.accounts) ?? rows.context.ownAccounts
        return try BalanceReport(of: chosen, in: rows.selection.period, by: plan, rows.context)
    }
}

extension BalanceReport: BlockReport {
    func view(on canvas: BlockCanvas) -> any BlockView {
        BalancesView(report: self, canvas: canvas)
    }
}
