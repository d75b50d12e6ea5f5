import Ledger
import Markup

/// `summary`: the total, count and average of the rows.
struct SummaryBlock: Block {
    static let name = "summary"
    static let keys = ["show", "compare", "whole"]

    private var measure = MeasureChoice()

    init() {}

    init(_ keys: Keys) {
        measure = MeasureChoice(keys)
    }

    func measuredField(in ledger: Ledger) throws -> Field { try measure.field(in: ledger) }

    var filterRole: FilterRole { .follows }
    var isHeadline: Bool { true }

    func report(_ plan: Void, on rows: BlockRows) -> SummaryReport { SummaryReport(rows) }
}
