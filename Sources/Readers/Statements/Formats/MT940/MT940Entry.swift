import Ledger
import Support

/// One transaction: a `:61:` field, and the text of the `:86:` after it.
struct MT940Entry {
    private let field: MT940Field
    private let details: [String]
    private let day: Day
    private let amount: String
    /// Whether an interim report only announces it.
    let isExpected: Bool

    /// Throws if the field has no date, direction or amount.
    init(_ field: MT940Field, details: [String]) throws {
        var rest = field.lines[0].utf8.drop(while: \.isSpace)
        func take(upTo count: Int, while belongs: (UInt8) -> Bool) -> Substring {
            let taken = rest.prefix(count).prefix(while: belongs)
            rest = rest[taken.endIndex...]
            return Substring(taken)
        }
        let valueDay = Self.day(take(upTo: 6, while: \.isDigit))
        let booking = take(upTo: 4) { $0.isDigit || $0.isSpace }
        // After the direction may come the third letter of the currency's code.
        let letters = take(upTo: 3, while: \.isLetter)
        let way = ["RC", "RD", "EC", "ED", "C", "D"].first(where: letters.hasPrefix)
        let number = take(upTo: rest.count) { $0.isDigit || $0.is(",") || $0.is(".") }
        guard let valueDay, let way, !number.isEmpty,
            rest.first?.isLetter == true || number.contains(",")
        else {
            throw field.unreadable(as: "a transaction")
        }
        self.field = field
        self.details = details
        day = Self.bookingDay(booking, near: valueDay) ?? valueDay
        // The reversal of a credit is money out.
        amount = (["D", "RC", "ED"].contains(way) ? "-" : "") + Self.decimal(number)
        isExpected = way.hasPrefix("E")
    }

    func record(account: String?, currency: String?) -> Record {
        let text = MT940Details(details)
        let written = [
            WrittenCell(label: "25", text: account ?? ""),
            WrittenCell(label: "61", text: field.lines.joined(separator: "\n")),
            WrittenCell(label: "86", text: details.joined(separator: "\n")),
        ]
        let reference = field.lines.dropFirst().joined(separator: " ")
        return Record(
            date: day.iso, amount: amount, name: text.party,
            notes: text.message ?? (text.party == nil ? reference : nil),
            account: account, currency: currency, source: RowSource(cells: written.json))
    }

    /// Whether a line that has no tag holds a date, a direction, an amount and a type.
    static func seemsToStand(in line: String) -> Bool {
        guard line.utf8.prefix(10).count(where: \.isDigit) >= 6,
            line.utf8.contains(UInt8(ascii: ","))
        else { return false }
        return line.prefixMatch(of: #/.{0,5}\d{6}(\d{4})?R?[CD][A-Z]?\d+,\d*[NFS]/#) != nil
    }

    /// SWIFT ends a whole amount with its comma.
    static func decimal(_ number: Substring) -> String {
        let text = String(number).replacing(".", with: ",")
        return text.hasSuffix(",") ? text + "0" : text
    }

    /// Reads YYMMDD. A value date may be 30 February.
    static func day(_ digits: Substring) -> Day? {
        guard digits.count == 6, let number = Int(digits) else { return nil }
        let (year, month, day) = (number / 10000, number / 100 % 100, number % 100)
        guard (1...12).contains(month), (1...31).contains(day) else { return nil }
        return Day(year: year + (year < 70 ? 2000 : 1900), month: month, clampedDay: day)
    }

    /// MMDD, in the year that brings it nearest to the value date.
    private static func bookingDay(_ digits: Substring, near valueDay: Day) -> Day? {
        guard digits.count == 4, let number = Int(digits) else { return nil }
        let days = [0, -1, 1].compactMap {
            Day(year: valueDay.parts.year + $0, month: number / 100, day: number % 100)
        }
        return days.min { abs($0 - valueDay) < abs($1 - valueDay) }
    }
}
