import Ledger
import Support

struct DateScanner {
    private static let fillers: Set<String> = [
        "st", "nd", "rd", "th", "of", "de", "er", "年", "月", "日", "년", "월", "일",
    ]
    private static let weekdays = Weekday.allCases.map(\.rawValue)

    private let bytes: [UInt8]
    private var position = 0
    private(set) var sawDot = false

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    private var next: UInt8? { position < bytes.count ? bytes[position] : nil }

    private mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let start = position
        while let next, belongs(next) { position += 1 }
        return bytes[start..<position]
    }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard next?.is(character) == true else { return false }
        position += 1
        return true
    }

    private mutating func digits(upTo count: Int) -> Int? {
        let end = position + count
        var value: Int?
        while position < end, let next, next.isDigit {
            value = (value ?? 0) * 10 + next.digitValue
            position += 1
        }
        return value
    }

    private mutating func word() -> String {
        String(decoding: take { $0.isLetter || $0 >= 0x80 }, as: UTF8.self).trimmed.lowercased()
    }

    mutating func date() -> ((Int, Int, Int), ReadingOptions.DateStyle?)? {
        var numbers: [Int] = []
        var monthPosition: Int?
        var startsWithYear = false
        while numbers.count < 3 {
            let separators = take { $0.isSpace || "-/.,'".utf8.contains($0) }
            if numbers.count == 1, separators.contains(UInt8(ascii: ".")) { sawDot = true }
            if numbers.isEmpty, separators.contains(UInt8(ascii: "-")) { return nil }
            guard let next else { return nil }
            if next.isDigit {
                let length = bytes[position...].prefix(while: \.isDigit).count
                if numbers.isEmpty, [8, 12, 14].contains(length) { return compactDate() }
                guard length <= 2 || length == 4, let number = digits(upTo: 4) else { return nil }
                if numbers.isEmpty { startsWithYear = length == 4 }
                numbers.append(number)
                continue
            }
            let word = word()
            if word == "年" || word == "년" { startsWithYear = true }
            if Self.fillers.contains(word) { continue }
            if numbers.isEmpty, word.count >= 3,
                Self.weekdays.contains(where: { $0.hasPrefix(word) })
            {
                continue
            }
            guard monthPosition == nil, numbers.count < 2, let month = MonthNames.month(named: word)
            else { return nil }
            monthPosition = numbers.count
            numbers.append(month)
        }
        let order: ReadingOptions.DateStyle? =
            startsWithYear ? .ymd : monthPosition.map { $0 == 0 ? .mdy : .dmy }
        return ((numbers[0], numbers[1], numbers[2]), order)
    }

    /// Eight digits: year first if that makes a date, else year last.
    private mutating func compactDate() -> ((Int, Int, Int), ReadingOptions.DateStyle?)? {
        guard let all = digits(upTo: 8) else { return nil }
        let year = all / 10000
        let month = all / 100 % 100
        let day = all % 100
        if Day(year: year, month: month, day: day) != nil { return ((year, month, day), .ymd) }
        return all % 10000 >= 1900 ? ((all / 1_000_000, all / 10000 % 100, all % 10000), nil) : nil
    }

    /// What follows the date. Nil if it is not a time of day, a zone or nothing.
    mutating func time() -> (secondOfDay: Int, zoneOffset: Int?)? {
        _ = take { $0.isSpace || $0 >= 0x80 || ".,T-".utf8.contains($0) }
        if next?.is("a") == true, word() != "at" { return nil }
        _ = take(while: \.isSpace)
        guard var hour = digits(upTo: 2) else {
            return next == nil || take("Z") || take("[") ? (0, nil) : nil
        }
        _ = take(":") || take(".")
        guard let minute = digits(upTo: 2) else { return nil }
        _ = take(":") || take(".")
        let second = digits(upTo: 2) ?? 0
        if take(".") || take(",") { _ = take(while: \.isDigit) }
        _ = take(while: \.isSpace)
        var label = word()
        if label == "am" || label == "pm" {
            hour = hour % 12 + (label == "pm" ? 12 : 0)
            _ = take(while: \.isSpace)
            label = word()
        }
        guard hour < 24, minute < 60, second <= 60, label.count <= 5 else { return nil }
        var offset = ["z", "utc", "gmt"].contains(label) ? 0 : nil
        let isWest = take("-")
        if isWest || take("+"), let hours = digits(upTo: 2) {
            _ = take(":")
            offset = (isWest ? -1 : 1) * (hours * 3600 + (digits(upTo: 2) ?? 0) * 60)
        }
        _ = take(while: \.isSpace)
        return next == nil || take("[") || take("(")
            ? (hour * 3600 + minute * 60 + min(second, 59), offset) : nil
    }
}
