import Foundation
import Ledger
import Support

/// Reads a whole column of dates, working out the order of day and month, or the epoch, from all
/// of it. One column may hold both texts and numbers.
package struct DateReader {
    package typealias Style = ReadingOptions.DateStyle

    /// A column's dates, and how they were read.
    package struct Dates {
        /// An empty cell is `Day.undated`.
        package var times: [LocalTime]
        /// Nil if every cell showed its own.
        package let style: Style?
    }

    private let today: Day
    private let zone: TimeZone?
    private let numericDates: NumericDates

    /// Time stamps become days in `zone`. Without one, every day is kept as it was written.
    package init(today: Day, zone: TimeZone?) {
        self.today = today
        self.zone = zone
        numericDates = NumericDates(zone: zone ?? .gmt)
    }

    /// Throws `UnreadableCells`, or an `Ambiguity` if `style` leaves open what several fit.
    package func read(_ column: RawColumn, style: Style?) throws -> Dates {
        let givenOrder = style.flatMap { Style.orders.contains($0) ? $0 : nil }
        let givenEpoch = givenOrder == nil ? style : nil
        let cells = DateCells(column, prefersNumbers: givenEpoch != nil)
        let order = try givenOrder ?? DateOrder(of: cells.written, in: column).choose(today: today)
        let epoch =
            try givenEpoch ?? numericDates.chooseStyle(of: cells.numbers, in: column, today: today)
        return Dates(times: try times(of: cells, order: order, epoch: epoch), style: order ?? epoch)
    }

    private func times(of cells: DateCells, order: Style?, epoch: Style?) throws -> [LocalTime] {
        let undated = LocalTime(day: .undated)
        var textTimes = cells.written.map { date in
            date.flatMap { time(of: $0, in: order ?? .ymd) }
        }
        for code in cells.blanks { textTimes[code] = undated }

        var unreadable: [Int] = []
        let times = (0..<cells.column.count).map { row -> LocalTime in
            switch cells.column[row] {
            case .null: return undated
            case .text(let code): if let time = textTimes[code] { return time }
            case .integer, .real: break
            }
            if let number = cells.number(at: row),
                let time = numericDates.time(of: number, in: epoch ?? .ymd)
            {
                return time
            }
            unreadable.append(row)
            return undated
        }
        var expected = "a date from \(Limits.years.lowerBound) to \(Limits.years.upperBound)"
        if let order { expected += " (\(order))" }
        try UnreadableCells.check(unreadable, of: cells.column, expected: expected)
        return times
    }

    private func time(of date: WrittenDate, in order: Style) -> LocalTime? {
        guard let day = date.day(in: order) else { return nil }
        guard let zone, let offset = date.time.zoneOffset else {
            return LocalTime(day: day, secondOfDay: Int32(date.time.secondOfDay))
        }
        let midnight = Int(day.number) * NumericDates.secondsInDay
        return LocalTime(unixTime: Double(midnight + date.time.secondOfDay - offset), in: zone)
    }
}

/// A column with each distinct text sorted into a date, a number, a blank or none of those.
private struct DateCells {
    let column: RawColumn
    /// By the code of the text.
    private(set) var written: [WrittenDate?]
    private(set) var blanks: [Code] = []
    private var textNumbers: [Code: Double] = [:]

    /// A text such as "20250305" is both a date and a number. `prefersNumbers` says which counts.
    init(_ column: RawColumn, prefersNumbers: Bool) {
        self.column = column
        let strings = column.strings
        written = Array(repeating: nil, count: strings.count)
        for code in strings.textCodes {
            let countsAsNumber = prefersNumbers && strings[code].flatMap(Double.init) != nil
            if !countsAsNumber { written[code] = strings.withBytes(code) { WrittenDate($0) } }
            guard written[code] == nil, let text = strings[code]?.trimmed else { continue }
            if text.isEmpty {
                blanks.append(code)
            } else {
                textNumbers[code] = Double(text)
            }
        }
    }

    var numbers: [Double] {
        column.holdsNumbers || !textNumbers.isEmpty ? (0..<column.count).compactMap(number) : []
    }

    func number(at row: Int) -> Double? {
        switch column[row] {
        case .null: nil
        case .integer(let value): Double(value)
        case .real(let value): value
        case .text(let code): textNumbers.isEmpty ? nil : textNumbers[code]
        }
    }
}
