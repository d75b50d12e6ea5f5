import Ledger
import Markup
import Reports

/// What `blocks/calendar` receives: a grid of days for each month, and the days that have rows.
struct CalendarView: BlockView {
    /// From one day's square to the next, in the drawing's own units.
    private static let pitch = 20
    /// With more months than this, a square is too small for its day's number.
    private static let mostNumberedMonths = 3

    let report: CalendarReport
    let canvas: BlockCanvas

    private var formats: Formats { canvas.formats }
    private var totals: DailyTotals { report.totals }

    var template: String { "calendar" }
    var defaultTitle: String? { canvas.labels.title(by: [.time(.day)], of: canvas.source.measured) }

    var values: TemplateValue {
        let weekdays = (0..<7).map { column -> TemplateValue in
            let weekday = (canvas.calendar.start(of: .week, 0) + column).weekday
            return [
                "letter": .text(formats.letter(of: weekday)),
                "x": TemplateValue(column * Self.pitch),
            ]
        }
        let levels = totals.thresholds.map { lowest -> TemplateValue in
            [
                "level": TemplateValue(totals.level(of: lowest)),
                "lowest": .text(formats.money(lowest)),
            ]
        }
        let days = totals.tallies.sorted { $0.key < $1.key }.map { day, tally -> TemplateValue in
            [
                "date": .text(formats.day.text(day)), "count": .text(formats.count(tally.count)),
                "total": .text(formats.money(tally.total)),
            ]
        }
        return [
            "isNumbered": .flag(report.months.count <= Self.mostNumberedMonths),
            "weekdays": .list(weekdays), "months": .list(report.months.map(month)),
            "levels": .list(levels), "daysWithRows": .list(days),
        ]
    }

    private func month(_ days: ClosedRange<Day>) -> TemplateValue {
        let first = days.lowerBound
        let all = (0..<days.dayCount).map { first + $0 }
        let total = all.compactMap { totals.tallies[$0]?.total }.reduce(0, +)
        let start = canvas.calendar.period(.week, containing: first).first ?? first
        return [
            "label": .text(formats.shortMonthAndYear.text(first)),
            "total": TemplateValue(
                report.knownDays?.overlaps(days) == true ? formats.money(total) : nil),
            "days": .list(all.map { square(of: $0, at: $0 - start) }),
        ]
    }

    /// `place` counts the squares from the month's top left.
    private func square(of day: Day, at place: Int) -> TemplateValue {
        let total = totals.tallies[day]?.total
        return [
            "x": TemplateValue(place % 7 * Self.pitch), "y": TemplateValue(place / 7 * Self.pitch),
            "number": TemplateValue(day.parts.day), "date": .text(formats.day.text(day)),
            "total": TemplateValue(total.map(formats.money)),
            "level": TemplateValue(totals.level(of: total ?? 0)),
            "isOutside": .flag(report.knownDays?.contains(day) != true),
        ]
    }
}
