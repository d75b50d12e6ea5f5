import Ledger
import Markup
import Support

/// `summary`: the total, count and average of the rows.
struct SummaryBlock: Block {
    /// What can stand beside the total, in place of the count and the average.
    enum Extra: String, CaseIterable, Sendable {
        case monthlyAverage, trend, income, budget, due, netWorth
    }

    static let name = "summary"
    static let keys = ["show", "figures", "compare", "whole"]

    private var measure = MeasureChoice()
    private var extras: [Extra] = []

    init() {}

    init(_ keys: Keys) {
        measure = MeasureChoice(keys)
        extras =
            keys.words("figures", splitBy: ", ")?.compactMap { word in
                keys.log.attempt { try word.choice("figure") }
            } ?? []
    }

    func measuredField(in ledger: Ledger) throws -> Field { try measure.field(in: ledger) }

    var filterRole: FilterRole { .follows }
    var isHeadline: Bool { true }
    var looksBeyondOwnRows: Bool { extras.contains(.income) || extras.contains(.due) }
    var showsNetWorth: Bool { extras.contains(.netWorth) }

    func report(_ plan: Void, on rows: BlockRows) throws -> SummaryReport {
        try SummaryReport(rows, extras: extras)
    }
}
