import Markup

/// `budget`: spending against the budgets of the settings.
struct BudgetBlock: Block {
    enum Part: String, CaseIterable, Sendable {
        case all
        /// Only the budgets that are over or spent too fast.
        case alerts
        /// All of them, over the year in which the period ends.
        case year
    }

    static let name = "budget"
    static let keys = ["show"]

    private let part: Part

    init(_ keys: Keys) {
        part = keys.read("show") { try $0.choice("part to show called") } ?? .all
    }

    var looksBeyondOwnRows: Bool { true }
    var isExtract: Bool { part == .alerts }

    func isEmpty(on rows: BlockRows) -> Bool? { nil }

    func report(_ plan: Void, on rows: BlockRows) throws -> BudgetBlockReport {
        try BudgetBlockReport(rows, part: part)
    }
}
