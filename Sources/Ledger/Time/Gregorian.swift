/// Turns dates into day numbers and back, by arithmetic alone: Foundation's calendar is too slow
/// for row loops.
///
/// Years are counted from March here. That puts the leap day at the end of the year, so the days
/// before a month are the same in every year. The calendar repeats in cycles of 400 years.
enum Gregorian {
    private static var daysPerCycle: Int { 146_097 }
    /// From 1 March of the year 0 to 1 January 1970.
    private static var daysToEpoch: Int { 719_468 }
    /// From March on, the lengths 31, 30, 31, 30, 31 repeat.
    private static var daysPerFiveMonths: Int { 153 }

    static func length(ofMonth month: Int, year: Int) -> Int {
        switch month {
        case 2: isLeap(year) ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }

    /// Days since 1 January 1970. `month` is from 1 to 12.
    static func dayNumber(year: Int, month: Int, day: Int) -> Int {
        let marchYear = month > 2 ? year : year - 1
        let monthsFromMarch = month > 2 ? month - 3 : month + 9
        let dayOfYear = daysBefore(monthsFromMarch: monthsFromMarch) + day - 1
        return daysBefore(marchYear: marchYear) + dayOfYear - daysToEpoch
    }

    static func parts(ofDayNumber number: Int) -> Day.Parts {
        let days = number + daysToEpoch
        let cycle = days.floorDivided(by: daysPerCycle)
        let dayOfCycle = days.modulo(daysPerCycle)

        // A leap day ends every fourth year, but not every hundredth, but does end the cycle.
        let leapDays =
            dayOfCycle / (4 * 365) - dayOfCycle / (100 * 365 + 24) + dayOfCycle / (daysPerCycle - 1)
        let yearOfCycle = (dayOfCycle - leapDays) / 365
        let dayOfYear = dayOfCycle - daysBefore(marchYear: yearOfCycle)

        let monthsFromMarch = (5 * dayOfYear + 2) / daysPerFiveMonths
        let month = (monthsFromMarch + 2) % 12 + 1
        let marchYear = cycle * 400 + yearOfCycle
        return Day.Parts(
            year: month > 2 ? marchYear : marchYear + 1, month: month,
            day: dayOfYear - daysBefore(monthsFromMarch: monthsFromMarch) + 1)
    }

    private static func isLeap(_ year: Int) -> Bool {
        year.isMultiple(of: 4) && (!year.isMultiple(of: 100) || year.isMultiple(of: 400))
    }

    private static func daysBefore(marchYear year: Int) -> Int {
        let leapDays =
            year.floorDivided(by: 4) - year.floorDivided(by: 100) + year.floorDivided(by: 400)
        return year * 365 + leapDays
    }

    private static func daysBefore(monthsFromMarch months: Int) -> Int {
        (daysPerFiveMonths * months + 2) / 5
    }
}
