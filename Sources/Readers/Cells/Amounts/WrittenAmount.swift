import Ledger
import Support

/// An amount as text spells it, which is a number under at least one of the decimal marks. Which
/// mark is meant may be known only once the whole column has been seen.
package struct WrittenAmount: Sendable {
    package typealias Mark = ReadingOptions.DecimalMark

    private static let point = UInt8(ascii: ".")
    private static let comma = UInt8(ascii: ",")

    /// Digits, points and commas.
    private let body: [UInt8]
    /// As in `E+03`, which a spreadsheet writes for a cell in its scientific format.
    private let exponent: [UInt8]
    private let affixes: AmountAffixes
    /// Under each decimal mark.
    private var withPoint: DecimalNumber?
    private var withComma: DecimalNumber?

    /// Reads `-1.234,56 €`, `11'373.94`, `- $12.01`, `($7.25)`, `12.50-`, `1 234,5`, `20.00 CR`
    /// and the like.
    package init?(_ text: some Collection<UInt8>) {
        let bytes = text.narrowed
        guard let range = Self.rangeOfNumber(in: bytes) else { return nil }
        let exponentStart =
            bytes[range].firstIndex { $0.is("e") || $0.is("E") } ?? range.upperBound
        guard let body = Self.joiningGroups(bytes[range.lowerBound..<exponentStart]),
            let affixes = AmountAffixes(
                before: bytes[..<range.lowerBound], after: bytes[range.upperBound...])
        else { return nil }
        self.body = body
        self.affixes = affixes
        exponent = Array(bytes[exponentStart..<range.upperBound])
        (withPoint, withComma) = (parsed(.point), parsed(.comma))
        guard withPoint != nil || withComma != nil else { return nil }
    }

    /// From the first digit to the last. A mark just before them belongs to the number, as in
    /// ".50", unless it ends a word, as in "Rs.50".
    private static func rangeOfNumber(in bytes: [UInt8]) -> Range<Int>? {
        guard let first = bytes.firstIndex(where: \.isDigit),
            let last = bytes.lastIndex(where: \.isDigit)
        else { return nil }
        let followsMark = first > 0 && isMark(bytes[first - 1])
        let followsWord = first > 1 && bytes[first - 2].isLetter
        let start = followsMark && !followsWord ? first - 1 : first
        return start..<last + 1
    }

    /// The digits and marks, without the spaces or apostrophes between thousands. Nil if those
    /// are not between thousands, or there is anything else.
    private static func joiningGroups(_ written: ArraySlice<UInt8>) -> [UInt8]? {
        if written.allSatisfy(isDigitOrMark) { return Array(written) }
        let text = String(decoding: written, as: UTF8.self)
        let groups = text.split { $0.isWhitespace || "'’".contains($0) }
        let areThousands = groups.dropFirst().allSatisfy { group in
            group.utf8.prefix(while: \.isDigit).count == 3
        }
        let joined = Array(groups.joined().utf8)
        return areThousands && joined.allSatisfy(isDigitOrMark) ? joined : nil
    }

    private static func isMark(_ byte: UInt8) -> Bool { byte == point || byte == comma }
    private static func isDigitOrMark(_ byte: UInt8) -> Bool { byte.isDigit || isMark(byte) }

    package var isNegative: Bool { affixes.isNegative }
    package var currency: Currency? { affixes.currency }
    /// Set by a `DR` or `CR` beside the number.
    var direction: MoneyDirection? { affixes.direction }

    /// The mark that this text shows to be the decimal one, if it could not be read with the other.
    var provenMark: Mark? {
        switch (number(.point), number(.comma)) {
        case (.some, nil): .point
        case (nil, .some): .comma
        default: nil
        }
    }

    /// Whether the two marks give different numbers, as in `1,234`.
    var isAmbiguous: Bool { provenMark == nil && !body.allSatisfy(\.isDigit) }

    /// The mark under which an ambiguous text's separator groups thousands.
    var groupingReading: Mark { body.contains(Self.comma) ? .point : .comma }

    /// Whether it has a comma, and the sign of a currency whose users group thousands with one.
    var suggestsPoint: Bool { affixes.goesWithDecimalPoint && body.contains(Self.comma) }

    /// The number, if the text is well formed with `mark` as its decimal mark.
    package func number(_ mark: Mark) -> DecimalNumber? { mark == .point ? withPoint : withComma }

    private func parsed(_ mark: Mark) -> DecimalNumber? {
        let decimalByte = mark == .point ? Self.point : Self.comma
        let groupingByte = mark == .point ? Self.comma : Self.point
        let whole = body.prefix { $0 != decimalByte }
        let fraction = body.dropFirst(whole.count + 1)
        guard fraction.allSatisfy(\.isDigit) else { return nil }
        if whole.contains(groupingByte) {
            guard exponent.isEmpty, Self.isWellGrouped(whole, by: groupingByte) else { return nil }
        }
        var plain = whole.filter(\.isDigit)
        plain.append(Self.point)
        plain += fraction
        plain += exponent
        let magnitude = DecimalNumber(utf8: plain)
        return isNegative ? magnitude?.negated : magnitude
    }

    /// The number as a balance means it, with `DR` for a minus. Without a mark, a lone separator
    /// before three digits groups thousands.
    func balance(_ mark: Mark?) -> DecimalNumber? {
        let number = number(mark ?? provenMark ?? groupingReading)
        return direction == .moneyOut && !isNegative ? number?.negated : number
    }

    /// Groups have three digits, but for the first, and for India's pairs as in 12,34,567.
    private static func isWellGrouped(_ whole: ArraySlice<UInt8>, by separator: UInt8) -> Bool {
        let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
        return whole.first?.is("0") == false
            && (1...3).contains(groups[0].count)
            && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
            && groups.last?.count == 3
    }
}

extension String {
    package var isAmount: Bool { WrittenAmount(utf8) != nil }

    /// Whether a cell of amounts is in use. Banks fill the unused one of a pair with nothing or
    /// with zeros.
    var hasNonzeroDigit: Bool { contains(where: "123456789".contains) }
}
