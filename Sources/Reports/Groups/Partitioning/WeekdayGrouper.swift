import Ledger

/// Groups rows by the day of the week. The groups are the seven days from the start of the site's
/// week, and then the undated rows. Each is its own code.
struct WeekdayGrouper {
    private static var daysInWeek: Int { 7 }

    let calendar: SiteCalendar
    let ledger: Ledger

    func partition(_ rows: [Row]) -> Partition {
        let startOfAWeek = calendar.start(of: .week, 0)
        let weekdays = (0..<Self.daysInWeek).map { (startOfAWeek + $0).weekday }
        let keys = weekdays.map(GroupKey.weekday) + [.missing]

        let undatedCode = Code(weekdays.count)
        let days = ledger.days
        let codes = rows.map { row in
            let day = days[row]
            guard day != .undated else { return undatedCode }
            let daysSinceStart = Int(day.number) - Int(startOfAWeek.number)
            return Code(daysSinceStart.modulo(Self.daysInWeek))
        }
        return Partition(
            grouping: .weekday, keys: keys, parents: keys.map { _ in nil }, codes: codes,
            members: keys.indices.map { [$0] }, codeDays: [])
    }
}
