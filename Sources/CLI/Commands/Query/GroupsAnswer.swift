import Ledger
import Reports

/// A line for each group, with its count and total.
struct GroupsAnswer: QueryAnswer {
    let subject = "groups"
    let columnNames = ["key", "count", "total"]
    let total: Int?
    private let breakdown: Breakdown
    private let context: ReportContext
    private let eachGroupIsOneKind: Bool

    init(_ breakdown: Breakdown, isOneKind: Bool, in context: ReportContext) {
        self.breakdown = breakdown
        self.context = context
        total = isOneKind ? breakdown.total.total : nil
        eachGroupIsOneKind = isOneKind || breakdown.groups.grouping == .field(.kind)
    }

    var currency: Currency { context.ledger.currency }
    var rowCount: Int { breakdown.total.count }
    var briefColumnNames: [String] { columnNames }
    var lineCount: Int { breakdown.groups.keys.count }

    func cells(ofLine line: Int) -> [QueryCell] {
        let groups = breakdown.groups
        let key = groups.keys[line].text(for: groups.grouping, calendar: context.calendar)
        let tally = breakdown.tallies[line]
        let groupTotal = eachGroupIsOneKind ? currency.text(tally.total) : nil
        return [.text(key), .count(tally.count), .decimal(groupTotal)]
    }
}
