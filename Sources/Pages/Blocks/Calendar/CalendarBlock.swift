import Ledger
import Markup
import Reports
import Support

/// `calendar`: a heat map of days.
struct CalendarBlock: Block {
    static let name = "calendar"
    static let keys = ["show"]

    private let measure: MeasureChoice

    init(_ keys: Keys) {
        measure = MeasureChoice(keys)
    }

    func measuredField(in ledger: Ledger) throws -> Field { try measure.field(in: ledger) }

    func plan(in scope: BlockScope) -> SourceSpan { scope.span }

    /// Throws if there are too many months.
    func report(_ span: SourceSpan, on rows: BlockRows) throws -> CalendarReport {
        let months = rows.days.map { Array(SiteCalendar().indices(of: .month, covering: $0)) } ?? []
        guard months.count <= Limits.calendarMonths else {
            throw Diagnostic(
                "this calendar has \(months.count.counted("month")), and the limit is \(Limits.calendarMonths)",
                at: span, hint: "give it a period, such as 'period: last year'")
        }
        return CalendarReport(
            months: months.compactMap { SiteCalendar().period(.month, $0...$0).days },
            totals: DailyTotals(rows.rows, in: rows.ledger),
            knownDays: rows.selection.knownDays(of: rows.rows, in: rows.context))
    }
}

struct CalendarReport: BlockReport {
    /// As a wall calendar has them, wherever the site's months start.
    let months: [ClosedRange<Day>]
    let totals: DailyTotals
    let knownDays: ClosedRange<Day>?

    func view(on canvas: BlockCanvas) -> any BlockView {
        CalendarView(report: self, canvas: canvas)
    }
}
