import Ledger

/// Groups rows by the twelve months from the start of the site's year, and then the undated rows.
/// The months start on the day on which the year does, so that none lies in two years.
struct MonthOfYearGrouper {
    let yearStart: YearStart

    private var months: SiteCalendar { SiteCalendar(monthStart: yearStart.day) }

    func partition(_ rows: [Row], in ledger: Ledger) -> Partition {
        let keys =
            (0..<12).map { GroupKey.monthOfYear((yearStart.month - 1 + $0) % 12 + 1) } + [.missing]
        let undatedCode = Code(12)
        let months = months
        let codes = rows.map { row in
            let day = ledger.days[row]
            guard day != .undated else { return undatedCode }
            return Code(
                (months.index(of: .month, containing: day) - (yearStart.month - 1)).modulo(12))
        }
        return Partition(
            grouping: .monthOfYear, keys: keys, parents: keys.map { _ in nil }, codes: codes,
            members: keys.indices.map { [$0] }, codeDays: [])
    }

    /// The days of a month in the year with this number.
    func period(ofMonth month: Int, inYear year: Int) -> Period {
        let index = (month < yearStart.month ? year + 1 : year) * 12 + month - 1
        return months.period(.month, index...index)
    }
}
