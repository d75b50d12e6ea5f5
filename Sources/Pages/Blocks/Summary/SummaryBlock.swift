import Markup

/// `summary`: the total, count and average of the rows.
struct SummaryBlock: Block {
    static let name = "summary"
    static let keys = ["compare", "whole"]

    init() {}
    init(_ keys: Keys) {}

    var filterRole: FilterRole { .follows }
    var isHeadline: Bool { true }

    func report(_ plan: Void, on rows: BlockRows) -> SummaryReport { SummaryReport(rows) }
}
