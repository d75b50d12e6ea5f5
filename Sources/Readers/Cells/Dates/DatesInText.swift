import Ledger
import Support

extension String {
    /// The dates among the words of a line such as "Statement, 13 May 2025 to 23 May 2025".
    var embeddedDates: [WrittenDate] {
        let mostWordsInADate = 5
        let words = split { $0.isWhitespace || "():：~～".contains($0) }.prefix(200).flatMap {
            Self.splittingRange(String($0))
        }
        var dates: [WrittenDate] = []
        var start = 0
        while start < words.count {
            let ends = (start + 1)...Swift.min(words.count, start + mostWordsInADate)
            let end = ends.first { Self.isWholeDate(words[start..<$0].joined(separator: " ")) }
            if let end, let date = WrittenDate(words[start..<end].joined(separator: " ").utf8) {
                dates.append(date)
            }
            start = end ?? start + 1
        }
        return dates
    }

    /// The middle of each month that the text names with its year, as in "May 2025" or "2025年5月".
    var embeddedMonths: [Day] {
        let words = split { !$0.isLetter && !$0.isNumber || "年月".contains($0) }.prefix(200).map(
            String.init)
        return zip(words, words.dropFirst()).compactMap { first, second in
            if let year = Int(second), second.count == 4, let month = MonthNames.month(named: first)
            {
                return Day(year: year, month: month, day: 15)
            }
            guard contains("\(first)年\(second)月"), let year = Int(first), let month = Int(second)
            else { return nil }
            return Day(year: year, month: month, day: 15)
        }
    }

    /// Loose numbers such as "1 12 2025" or "12.50 3" make a date only in a cell of their own.
    private static func isWholeDate(_ text: String) -> Bool {
        guard text.isDate else { return false }
        let numbers = text.utf8.split { !$0.isDigit }
        guard text.contains(" ") else { return true }
        let hasYear = numbers.contains { $0.count == 4 }
        let hasMonthName = text.contains(where: \.isLetter)
        return hasMonthName
            ? hasYear || text.first?.isNumber == true || text.contains("/")
            : hasYear && text.contains(". ")
    }

    /// Parts two dates that have only a dash between them.
    private static func splittingRange(_ word: String) -> [String] {
        let sides = word.split { "-–".contains($0) }.map(String.init)
        return sides.count == 2 && sides.allSatisfy(\.isDate) ? sides : [word]
    }
}
