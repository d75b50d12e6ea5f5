import Ledger
import Reports

/// A line for each group, with its count, its total and that of each money field.
struct GroupsAnswer: QueryAnswer {
    let subject = "groups"
    let columnNames: [String]
    let total: Int?
    let fieldTotals: [(name: String, total: Int)]
    /// By money field.
    private let fieldTallies: [GroupTallies]
    private let breakdown: Breakdown
    private let context: ReportContext
    private let eachGroupIsOneKind: Bool

    init(_ breakdown: Breakdown, of rows: [Row], isOneKind: Bool, in context: ReportContext) {
        let ledger = context.ledger
        columnNames = ["key", "count", "total"] + ledger.moneyFields.map(\.name)
        fieldTotals = isOneKind ? ledger.moneyTotals(of: rows) : []
        fieldTallies = ledger.moneyFields.map {
            breakdown.tallies(of: rows, in: ledger.measuring($0))
        }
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
        let totals = [tally.total] + fieldTallies.map { $0.groups[line].total }
        return [.text(key), .count(tally.count)]
            + totals.map { .decimal(eachGroupIsOneKind ? currency.text($0) : nil) }
    }
}
