import Ledger
import Markup
import Reports
import Support

/// `forecast`: the balance in the days ahead.
struct ForecastBlock: Block {
    static let name = "forecast"
    static let keys = ["days", "accounts"]
    private static let dayCounts = 1...730

    private let dayCount: Int
    private let accounts: AccountChoice

    init(_ keys: Keys) {
        dayCount = keys.read("days", Self.dayCount) ?? 60
        accounts = AccountChoice(keys)
    }

    private static func dayCount(_ node: YAMLNode) throws -> Int {
        let count = try node.integer()
        guard dayCounts.contains(count) else {
            throw Diagnostic("a forecast is for 1 to \(dayCounts.upperBound) days", at: node.span)
        }
        return count
    }

    var showsBalances: Bool { true }
    var isHeadline: Bool { true }

    func isEmpty(on rows: BlockRows) -> Bool? { nil }

    /// Unless it names others, it is about the accounts that one pays from.
    func report(_ plan: Void, on rows: BlockRows) throws -> ForecastReport {
        let context = rows.context
        let chosen =
            try accounts.chosen(from: context.accounts)
            ?? context.ownAccounts.filter { $0.type == .cash }
        return ForecastReport(
            forecast: try Forecast(
                of: chosen, after: rows.selection.period, dayCount: dayCount, in: context))
    }
}

struct ForecastReport: BlockReport {
    /// Nil if there is too little to go by.
    let forecast: Forecast?

    var foundNothing: Bool { forecast == nil }

    func view(on canvas: BlockCanvas) -> any BlockView {
        ForecastView(forecast: forecast, canvas: canvas)
    }
}
