import Foundation
import Ledger
import Support

/// How a locale writes one kind of number. It is learnt from Foundation once, since Foundation is slow per value,
/// and `scripts/format.js` applies the same pattern in the browser.
package struct NumberPattern: Sendable {
    private let positive: (prefix: String, suffix: String)
    private let negative: (prefix: String, suffix: String)
    private let decimalMark: String
    private let separator: String
    /// The digits in the group next to the decimal mark, and in each group before that.
    private let groups: (last: Int, others: Int)
    /// Whole parts with fewer digits are not grouped.
    private let leastGrouped: Int

    /// `format` must write one decimal.
    init(learningFrom format: (Double) -> String) {
        func split(_ value: Double) -> (prefix: String, body: Substring, suffix: String) {
            let text = format(value)
            let digits = text.unicodeScalars.indices.filter {
                ("0"..."9").contains(text.unicodeScalars[$0])
            }
            guard let first = digits.first, let last = digits.last else {
                return (value < 0 ? "-" : "", "", "")
            }
            let scalars = text.unicodeScalars
            let end = text.unicodeScalars.index(after: last)
            return (
                String(scalars[..<first]), Substring(scalars[first..<end]), String(scalars[end...])
            )
        }
        let sample = split(1234567890.5)
        let below = split(-1234567890.5)
        let marks = sample.body.split(whereSeparator: \.isNumber).map(String.init)
        let sizes = sample.body.split { !$0.isNumber }.dropLast().map(\.count)
        positive = (sample.prefix, sample.suffix)
        negative = (below.prefix, below.suffix)
        decimalMark = marks.last ?? "."
        separator = marks.count > 1 ? marks[0] : ""
        groups = sizes.count > 2 ? (sizes[sizes.count - 1], sizes[sizes.count - 2]) : (3, 3)
        leastGrouped = split(1234.5).body.count > 6 ? 4 : 5
    }

    /// Writes `units` of the given decimal place.
    package func text(_ units: Int, decimals: Int = 0) -> String {
        let (prefix, suffix) = units < 0 ? negative : positive
        let length = max(decimals + 1, Self.digitCount(units.magnitude))
        let whole = length - decimals
        var text = prefix
        for place in (0..<length).reversed() {
            let digit = units.magnitude / UInt(Int.powerOfTen(place)) % 10
            text.unicodeScalars.append(Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit)))
            let remaining = place - decimals
            if remaining == 0, decimals > 0 {
                text += decimalMark
            } else if whole >= leastGrouped, remaining >= groups.last,
                (remaining - groups.last) % groups.others == 0
            {
                text += separator
            }
        }
        return suffix.isEmpty ? text : text + suffix
    }

    private static func digitCount(_ number: UInt) -> Int {
        number < 10 ? 1 : 1 + digitCount(number / 10)
    }

    var json: JSON {
        [
            "positive": JSON([positive.prefix, positive.suffix]),
            "negative": JSON([negative.prefix, negative.suffix]),
            "decimalMark": .string(decimalMark), "separator": .string(separator),
            "groups": .integers([groups.last, groups.others]),
            "leastGrouped": .integer(leastGrouped),
        ]
    }
}
