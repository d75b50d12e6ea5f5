import Ledger
import Support

/// An amount on a line of a PDF, with the words around it that belong to it.
struct PrintedAmount {
    enum Sign: Equatable {
        case none, plus, minus
        /// `DR` or `CR`, or their like, which say the same on any kind of account.
        case marked(MoneyDirection)
    }

    /// Of a word's height: how far a sign in a narrow column of its own may stand from its number.
    private static let farthestSign = 3.0

    /// In thousandths, and never negative.
    let size: Int
    let sign: Sign
    let currency: Currency?
    let text: String
    let words: Range<Int>
    /// Where its digits stand.
    let span: ClosedRange<Double>
    /// Whether no other words share its phrase.
    let standsAlone: Bool

    /// Every amount on a line. `allowsWholeNumbers` is for currencies that have no decimals.
    static func all(on line: TextLine, from start: Int, allowsWholeNumbers: Bool) -> [PrintedAmount]
    {
        var amounts: [PrintedAmount] = []
        for index in line.words.indices.dropFirst(start)
        where index >= amounts.last?.words.upperBound ?? 0 {
            let word = line.words[index].text
            let isWhole =
                allowsWholeNumbers && word.first != "0" && word.count(where: \.isNumber) < 10
            guard hasDecimals(word) || isWhole && word.isAmount, !word.isDate,
                let amount = PrintedAmount(
                    around: index, on: line, from: amounts.last?.words.upperBound ?? start),
                amount.standsAlone || hasDecimals(word)
            else { continue }
            amounts.append(amount)
        }
        return amounts
    }

    static func hasDecimals(_ word: String) -> Bool {
        let bytes = word.utf8
        guard let last = bytes.lastIndex(where: \.isDigit),
            let mark = bytes[..<last].lastIndex(where: { !$0.isDigit }),
            bytes[mark].is(".") || bytes[mark].is(",")
        else { return false }
        return bytes.distance(from: mark, to: last) == 2
    }

    private init?(around core: Int, on line: TextLine, from start: Int) {
        let phrase = line.phrase(around: core)
        var range = core..<core + 1
        // Thousands may be parted by spaces, and a sign and a currency may stand on either side.
        while range.lowerBound > max(start, phrase.lowerBound),
            Self.read(line, range.lowerBound - 1..<range.upperBound) != nil,
            DirectionWords.direction(ofMark: line.words[range.lowerBound - 1].text.uppercased())
                == nil
        {
            range = range.lowerBound - 1..<range.upperBound
        }
        let digits = line.span(range)
        while range.upperBound < line.words.count,
            Self.mayFollow(range.upperBound, on: line, phrase: phrase),
            Self.read(line, range.lowerBound..<range.upperBound + 1) != nil
        {
            range = range.lowerBound..<range.upperBound + 1
        }
        guard let written = Self.read(line, range),
            let size = written.balance(nil)?.rounded(toScale: RunningBalance.scale)
        else { return nil }
        self.size = abs(size)
        sign =
            written.direction.map(Sign.marked)
            ?? (written.isNegative ? .minus : line.text(range).contains("+") ? .plus : .none)
        currency = written.currency
        text = line.text(range)
        words = range
        span = digits
        standsAlone =
            range.lowerBound <= max(start, phrase.lowerBound)
            && range.upperBound >= phrase.upperBound
    }

    private static func read(_ line: TextLine, _ range: Range<Int>) -> WrittenAmount? {
        let words = line.words[range].map {
            $0.text.hasSuffix("OD") ? $0.text.dropLast(2) + " DR" : $0.text
        }.map(\.trimmed)
        // A currency's code is in capitals, unlike the words "all" and "top".
        guard words.allSatisfy({ $0.count != 3 || $0 == $0.uppercased() || $0.contains(".") })
        else { return nil }
        return WrittenAmount(words.joined(separator: " ").utf8)
    }

    /// A dash that stands well apart fills an empty column, and is no minus.
    private static func mayFollow(_ index: Int, on line: TextLine, phrase: Range<Int>) -> Bool {
        let word = line.words[index]
        guard !word.text.utf8.contains(where: \.isDigit) else { return false }
        if phrase.contains(index) { return true }
        let gap = (word.left - line.words[index - 1].right) / word.height
        return line.phrase(around: index).count == 1 && gap < farthestSign
    }

    /// As a balance from the holder's side, in thousandths. `isDebt` is whether the statement counts
    /// what is owed upwards.
    func balance(isDebt: Bool) -> Int {
        switch sign {
        case .marked(let direction): direction == .moneyIn ? size : -size
        case .minus: isDebt ? size : -size
        case .none, .plus: isDebt ? -size : size
        }
    }
}

extension ClosedRange<Double> {
    /// How far two spans overlap, which is negative for those that lie apart.
    func overlap(with other: Self) -> Double {
        Swift.min(upperBound, other.upperBound) - Swift.max(lowerBound, other.lowerBound)
    }
}
