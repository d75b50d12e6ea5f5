import Foundation
import Ledger
import Support

/// An amount as text spells it. Which mark is the decimal one may be known only once the whole column has been seen.
package struct WrittenAmount: Sendable {
    package typealias Mark = ReadingOptions.DecimalMark

    /// Digits, points and commas.
    private var body: [UInt8] = []
    /// As in `E+03`, which a spreadsheet writes for a cell in its scientific format.
    private var exponent: [UInt8] = []
    package private(set) var isNegative = false
    private var usesDecimalPoint = false
    package private(set) var currency: Currency?
    /// Set by a `DR` or `CR` beside the number.
    package private(set) var isMoneyOut: Bool?

    private static let point = UInt8(ascii: ".")
    private static let comma = UInt8(ascii: ",")

    /// Reads `-1.234,56 €`, `11'373.94`, `- $12.01`, `($7.25)`, `12.50-`, `1 234,5`, `20.00 CR` and the like.
    package init?(_ text: some Collection<UInt8>) {
        let bytes = Array(text)
        guard var start = bytes.firstIndex(where: \.isDigit),
            let last = bytes.lastIndex(where: \.isDigit)
        else {
            return nil
        }
        let isMark: (UInt8) -> Bool = { $0 == Self.point || $0 == Self.comma }
        if start > 0, isMark(bytes[start - 1]), start == 1 || !bytes[start - 2].isLetter {
            start -= 1
        }
        body = Array(bytes[start...last])
        if let mark = body.firstIndex(where: { $0.is("e") || $0.is("E") }) {
            exponent = Array(body[mark...])
            body.removeSubrange(mark...)
        }
        if !body.allSatisfy({ $0.isDigit || isMark($0) }) {
            let groups = String(decoding: body, as: UTF8.self).split {
                $0.isWhitespace || "'’".contains($0)
            }
            body = Array(groups.joined().utf8)
            guard groups.dropFirst().allSatisfy({ $0.utf8.prefix(while: \.isDigit).count == 3 }),
                body.allSatisfy({ $0.isDigit || isMark($0) })
            else { return nil }
        }
        let (before, after) = (bytes[..<start], bytes[(last + 1)...])
        if after.isEmpty, before.isEmpty || before.elementsEqual("-".utf8) {
            isNegative = !before.isEmpty
        } else if !readAffixes(
            String(decoding: before, as: UTF8.self), String(decoding: after, as: UTF8.self))
        {
            return nil
        }
        guard number(.point) != nil || number(.comma) != nil else { return nil }
    }

    private mutating func readAffixes(_ before: String, _ after: String) -> Bool {
        // In "12,-" and "12.–" the dash stands for no cents.
        let after =
            after.count > 1 && ".,".contains(after.prefix(1))
                && "-–".contains(after.dropFirst().prefix(1))
            ? String(after.dropFirst(2)) : after
        let affixes = before + " " + after
        let minuses = affixes.count { "-−–".contains($0) }
        isNegative = minuses == 1 || (before.contains("(") && after.contains(")"))
        for word in affixes.split(whereSeparator: {
            $0.isWhitespace || "+-−–()'.\u{200E}\u{200F}".contains($0)
        }) {
            let word = word.uppercased()
            if ["DR", "DB", "CR", "D", "C", "S", "H"].contains(word) {
                isMoneyOut = ["DR", "DB", "D", "S"].contains(word)
            } else if let named = CurrencySigns.currency(for: word) {
                currency = named
            } else if !CurrencySigns.isShared(word) {
                return false
            }
            if ["$", "£", "¥", "￥", "₹", "円", "元"].contains(word) { usesDecimalPoint = true }
        }
        return minuses <= 1
    }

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

    /// Whether the currency's sign is one whose users group thousands with commas.
    var suggestsPoint: Bool { usesDecimalPoint && body.contains(Self.comma) }

    /// The number, if the text is well formed with `mark` as its decimal mark.
    package func number(_ mark: Mark) -> DecimalNumber? {
        let (decimal, grouping) =
            mark == .point ? (Self.point, Self.comma) : (Self.comma, Self.point)
        let whole = body.prefix { $0 != decimal }
        let fraction = body.dropFirst(whole.count + 1)
        guard fraction.allSatisfy(\.isDigit) else { return nil }
        if whole.contains(grouping) {
            let groups = whole.split(separator: grouping, omittingEmptySubsequences: false)
            guard exponent.isEmpty, (1...3).contains(groups[0].count),
                whole.first?.is("0") == false,
                groups.last?.count == 3,
                groups.dropFirst().allSatisfy({ (2...3).contains($0.count) })
            else { return nil }
        }
        let plain = String(
            decoding: whole.filter(\.isDigit) + [Self.point] + fraction + exponent, as: UTF8.self)
        return DecimalNumber(plain).map { isNegative ? $0.negated : $0 }
    }
}

extension String {
    package var isAmount: Bool { WrittenAmount(utf8) != nil }
}
