import Ledger
import Support

/// How a locale writes one kind of number. It is learnt from Foundation once, since Foundation is
/// slow for each value, and `scripts/format.js` applies the same pattern in the browser.
struct NumberPattern: Sendable {
    /// A formatted number, cut before its first digit and after its last.
    private struct Sample {
        let prefix: String
        let digits: String
        let suffix: String

        init(_ value: Double, format: (Double) -> String) {
            let scalars = format(value).unicodeScalars
            let isDigit: (Unicode.Scalar) -> Bool = { ("0"..."9").contains($0) }
            guard let first = scalars.firstIndex(where: isDigit),
                let last = scalars.lastIndex(where: isDigit)
            else {
                prefix = value < 0 ? "-" : ""
                digits = ""
                suffix = ""
                return
            }
            prefix = String(scalars[..<first])
            digits = String(scalars[first...last])
            suffix = String(scalars[last...].dropFirst())
        }
    }

    private let positive: Sample
    private let negative: Sample
    private let decimalMark: String
    private let separator: String
    /// The digits in the group next to the decimal mark.
    private let lastGroup: Int
    /// The digits in each group before that, of which India has two.
    private let otherGroups: Int
    /// Whole parts with fewer digits are not grouped. Spain writes 1234 but 12.345.
    private let leastGrouped: Int

    /// `format` must write one decimal.
    init(learningFrom format: (Double) -> String) {
        positive = Sample(1234567890.5, format: format)
        negative = Sample(-1234567890.5, format: format)
        let marks = positive.digits.split(whereSeparator: \.isNumber).map(String.init)
        decimalMark = marks.last ?? "."
        separator = marks.count > 1 ? marks[0] : ""

        let groupSizes = positive.digits.split { !$0.isNumber }.dropLast().map(\.count)
        let showsGroups = groupSizes.count > 2
        lastGroup = showsGroups ? groupSizes[groupSizes.count - 1] : 3
        otherGroups = showsGroups ? groupSizes[groupSizes.count - 2] : 3
        let groupsFourDigits = Sample(1234.5, format: format).digits.count > "1234.5".count
        leastGrouped = groupsFourDigits ? 4 : 5
    }

    /// Writes `units` of the given decimal place.
    func text(_ units: Int, decimals: Int = 0) -> String {
        let length = max(decimals + 1, Self.digitCount(units.magnitude))
        let isGrouped = length - decimals >= leastGrouped
        var (rest, power) = (units.magnitude, UInt(Int.powerOfTen(length - 1)))
        var text = ByteWriter()
        text.append(units < 0 ? negative.prefix : positive.prefix)
        for place in (0..<length).reversed() {
            let (digit, remainder) = rest.quotientAndRemainder(dividingBy: power)
            (rest, power) = (remainder, power / 10)
            text.append(UInt8(ascii: "0") + UInt8(digit))
            let wholeDigitsLeft = place - decimals
            if wholeDigitsLeft == 0, decimals > 0 {
                text.append(decimalMark)
            } else if isGrouped, endsGroup(wholeDigitsLeft: wholeDigitsLeft) {
                text.append(separator)
            }
        }
        text.append(units < 0 ? negative.suffix : positive.suffix)
        return text.text()
    }

    private func endsGroup(wholeDigitsLeft: Int) -> Bool {
        wholeDigitsLeft >= lastGroup && (wholeDigitsLeft - lastGroup).isMultiple(of: otherGroups)
    }

    private static func digitCount(_ number: UInt) -> Int {
        number < 10 ? 1 : 1 + digitCount(number / 10)
    }

    var json: JSON {
        [
            "positive": JSON([positive.prefix, positive.suffix]),
            "negative": JSON([negative.prefix, negative.suffix]),
            "decimalMark": .string(decimalMark),
            "separator": .string(separator),
            "groups": .integers([lastGroup, otherGroups]),
            "leastGrouped": .integer(leastGrouped),
        ]
    }
}
