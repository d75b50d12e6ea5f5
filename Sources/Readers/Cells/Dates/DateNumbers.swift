import Ledger
import Support

/// The three numbers of a date in the order written, with a month's name turned into its number.
struct DateNumbers: Sendable {
    typealias Order = ReadingOptions.DateStyle

    private static let yearWords = CellWords.set("年 년")
    /// Words between the numbers that say nothing more.
    private static let fillers = CellWords.set("st nd rd th of de er", "年 月 日 년 월 일")
    private static let weekdays = Weekday.allCases.map(\.rawValue)
    /// Eight digits make a date, to which a time adds four or six.
    private static let compactLengths = [8, 12, 14]

    let first: Int
    let second: Int
    let third: Int
    /// The order, where the spelling shows it.
    var fixedOrder: Order?
    /// Whether a dot follows the first number.
    var isDotted = false

    /// The day, if the numbers make one in that order. Two-digit years run from 1970 to 2069.
    func day(in order: Order) -> Day? {
        switch fixedOrder ?? order {
        case .dmy: Day(year: Self.fullYear(third), month: second, day: first)
        case .mdy: Day(year: Self.fullYear(third), month: first, day: second)
        default: Day(year: Self.fullYear(first), month: second, day: third)
        }
    }

    private static func fullYear(_ year: Int) -> Int {
        switch year {
        case ..<70: 2000 + year
        case ..<100: 1900 + year
        default: year
        }
    }

    // MARK: Scanning

    /// Reads up to the third number. Nil if the text does not start like a date.
    static func scan(_ scanner: inout DateScanner) -> DateNumbers? {
        var found = Progress()
        while found.numbers.count < 3 {
            let separators = scanner.take { $0.isSpace || "-/.,'".utf8.contains($0) }
            if found.numbers.count == 1, separators.contains(UInt8(ascii: ".")) {
                found.isDotted = true
            }
            let isNegativeNumber = found.numbers.isEmpty && separators.contains(UInt8(ascii: "-"))
            guard !isNegativeNumber, !scanner.isAtEnd else { return nil }

            let length = scanner.digitCount
            if length == 0 {
                guard found.add(word: scanner.word()) else { return nil }
            } else if found.numbers.isEmpty, compactLengths.contains(length) {
                return scanner.number(ofAtMost: 8).flatMap(compact)
            } else {
                guard length <= 2 || length == 4, let number = scanner.number(ofAtMost: length)
                else { return nil }
                // 0025 is a slip, and no short way to write 2025.
                guard length <= 2 || number >= Limits.years.lowerBound else { return nil }
                if found.numbers.isEmpty { found.startsWithYear = length == 4 }
                found.numbers.append(number)
            }
        }
        return DateNumbers(
            first: found.numbers[0], second: found.numbers[1], third: found.numbers[2],
            fixedOrder: found.order, isDotted: found.isDotted)
    }

    /// Eight digits: year first if that makes a date, else year last.
    private static func compact(_ digits: Int) -> DateNumbers? {
        if let parts = Day(yearFirstDigits: digits)?.parts {
            return DateNumbers(
                first: parts.year, second: parts.month, third: parts.day, fixedOrder: .ymd)
        }
        let year = digits % 10000
        guard year >= 1900 else { return nil }
        return DateNumbers(first: digits / 1_000_000, second: digits / 10000 % 100, third: year)
    }

    /// What has been read of a date so far.
    private struct Progress {
        var numbers: [Int] = []
        var startsWithYear = false
        var isDotted = false
        private var positionOfMonthName: Int?

        var order: Order? {
            if startsWithYear { return .ymd }
            guard let positionOfMonthName else { return nil }
            return positionOfMonthName == 0 ? .mdy : .dmy
        }

        /// False if the word has no place here in a date.
        mutating func add(word: String) -> Bool {
            if yearWords.contains(word) { startsWithYear = true }
            if fillers.contains(word) || (numbers.isEmpty && isWeekday(word)) { return true }
            guard positionOfMonthName == nil, numbers.count < 2,
                let month = MonthNames.month(named: word)
            else { return false }
            positionOfMonthName = numbers.count
            numbers.append(month)
            return true
        }

        private func isWeekday(_ word: String) -> Bool {
            word.count >= 3 && weekdays.contains { $0.hasPrefix(word) }
        }
    }
}

extension Day {
    /// The day that a number such as 20250305 spells.
    init?(yearFirstDigits digits: Int) {
        self.init(year: digits / 10000, month: digits / 100 % 100, day: digits % 100)
    }
}
