import Support

/// A line of a PDF, taken apart into dates, amounts and other words.
struct ShapedLine {
    /// How a document writes, which only all of its lines together can show.
    struct Style {
        /// Whether the number after "5 Jan" is a year, and not the start of a name.
        var hasShortYears = true
        var hasWholeAmounts = false
    }

    let line: TextLine
    /// At most two, side by side.
    private(set) var dates: [String] = []
    /// The words that the dates take.
    private(set) var dateWords: Range<Int>?
    private(set) var amounts: [PrintedAmount] = []

    init(_ line: TextLine, style: Style) {
        self.line = line
        let starts = line.phrases.map(\.lowerBound) + (Self.isCode(line.words[0].text) ? [1] : [])
        for start in starts.sorted() where start < line.words.count && dateWords == nil {
            guard var end = endOfDate(at: start, style: style) else { continue }
            dates = [line.text(start..<end)]
            if end < line.words.count, let secondEnd = endOfDate(at: end, style: style) {
                dates.append(line.text(end..<secondEnd))
                end = secondEnd
            }
            dateWords = start..<end
        }
        amounts = PrintedAmount.all(
            on: line, from: dateWords?.upperBound ?? 0, allowsWholeNumbers: style.hasWholeAmounts)
        // A few banks print the date between the amount and the balance.
        guard let start = dateWords?.lowerBound, start > 0, !leadsWithDate else { return }
        amounts =
            PrintedAmount.all(on: line.keeping(0..<start), from: 0, allowsWholeNumbers: false)
            .filter(\.standsAlone) + amounts
    }

    /// The same line, where what looked like a date is none of the table's.
    func undated(style: Style) -> ShapedLine {
        var copy = self
        copy.dates = []
        copy.dateWords = nil
        copy.amounts = PrintedAmount.all(
            on: line, from: 0, allowsWholeNumbers: style.hasWholeAmounts)
        return copy
    }

    var dateLeft: Double? { dateWords.map { line.words[$0.lowerBound].left } }

    /// Whether only a number or a code stands before the date.
    var leadsWithDate: Bool {
        dateWords.map { line.words[..<$0.lowerBound].allSatisfy { Self.isCode($0.text) } } ?? false
    }

    /// A table of cheques or of daily balances may have several on a line, each a date and an
    /// amount. Any other line stays whole.
    func parted(style: Style) -> [ShapedLine] {
        guard dateWords != nil, amounts.count > 1, !hasWords else { return [self] }
        let ends = amounts.map(\.words.upperBound)
        let parts = zip([0] + ends, ends).map { start, end in
            ShapedLine(line.keeping(start..<end), style: style)
        }
        return parts.allSatisfy { $0.dateWords != nil } ? parts : [self]
    }

    /// Whether it has a word of letters other than a month's name.
    var hasWords: Bool {
        line.words.indices.contains { index in
            let word = line.words[index].text
            return dateWords?.contains(index) != true
                && !amounts.contains { $0.words.contains(index) }
                && word.contains(where: \.isLetter) && !Self.isCode(word)
                && MonthNames.month(named: word) == nil
        }
    }

    private static func isCode(_ word: String) -> Bool {
        word.contains(where: \.isNumber) || !word.contains(where: \.isLetter)
    }

    /// The longest run of words that is a date, with a year or without.
    private func endOfDate(at start: Int, style: Style) -> Int? {
        let mostWords = 4
        let last = min(line.phrase(around: start).upperBound, start + mostWords)
        guard
            line.words[start..<last].prefix(3).contains(where: {
                $0.text.utf8.contains(where: \.isDigit)
            })
        else { return nil }
        return ((start + 1)...last).reversed().first { isDate(start..<$0, style: style) }
    }

    private func isDate(_ range: Range<Int>, style: Style) -> Bool {
        let words = line.words[range].map(\.text)
        let text = words.joined(separator: " ")
        let hasLetters = text.contains(where: \.isLetter)
        let isJoined =
            words.count == 1 || hasLetters
            || words.dropLast().allSatisfy { $0.hasSuffix(".") && $0.count <= 3 }
        guard isJoined, !text.contains(":") else { return false }
        if text.isDate {
            guard hasLetters, words.count > 1, words.last?.count == 2 else { return true }
            let next = range.upperBound < line.words.count ? line.words[range.upperBound].text : ""
            return style.hasShortYears && MonthNames.month(named: next) == nil
        }
        // 12.05 is a date only at the start of a line that has an amount further on.
        let isFollowed = line.words[range.upperBound...].contains {
            PrintedAmount.hasDecimals($0.text)
        }
        let mayBeAmount = text.isAmount && !text.hasSuffix(".")
        guard
            !mayBeAmount
                || isFollowed && range.lowerBound <= 1 && text.count == 5 && !text.contains(",")
        else { return false }
        return YearlessDates.completed(text) != nil
    }
}
