import Support

/// A number exactly as it was written: `units` with the point moved `scale` places to the left.
/// So 4.50 is 450 at a scale of 2, and is not equal to 4.5.
@usableFromInline
package struct DecimalNumber: Hashable, Sendable {
    /// Any number of this many digits fits in an `Int`.
    private static let mostDigits = 18

    @usableFromInline package let units: Int
    /// Narrow, so that a column of optional numbers takes 16 bytes a row.
    @usableFromInline let narrowScale: Int32

    @inlinable package var scale: Int { Int(narrowScale) }

    @inlinable
    package init(units: Int, scale: Int = 0) {
        self.units = units
        narrowScale = Int32(clamping: scale)
    }

    /// Reads `-12.50`, `.5` or `1e3`. Decimals past the 18th digit are dropped; a larger whole part
    /// gives nil, as does any other text.
    @usableFromInline
    package init?(_ text: some StringProtocol) {
        self.init(utf8: Array(text.utf8))
    }

    package init?(utf8 text: [UInt8]) {
        var rest = text[...]
        let isNegative = rest.first == UInt8(ascii: "-")
        if isNegative || rest.first == UInt8(ascii: "+") { rest.removeFirst() }

        var exponent = 0
        if let mark = rest.firstIndex(where: { $0.is("e") || $0.is("E") }) {
            let exponentText = String(decoding: rest[(mark + 1)...], as: UTF8.self)
            guard let written = Int16(exponentText) else { return nil }
            exponent = Int(written)
            rest = rest[..<mark]
        }

        let point = rest.firstIndex(of: UInt8(ascii: ".")) ?? rest.endIndex
        let decimals = rest[point...].dropFirst()
        let digits = rest[..<point] + decimals
        self.init(digits: digits, scale: decimals.count - exponent, isNegative: isNegative)
    }

    /// A negative `scale` stands for zeros after the digits.
    private init?(digits: ArraySlice<UInt8>, scale: Int, isNegative: Bool) {
        guard !digits.isEmpty, digits.allSatisfy(\.isDigit) else { return nil }
        let significant = digits.drop { $0.is("0") }
        let excess = max(0, significant.count - Self.mostDigits, scale - Self.mostDigits)
        let kept = significant.dropLast(excess)
        let keptScale = scale - excess
        let wholeDigits = kept.count - keptScale
        guard wholeDigits <= Self.mostDigits else { return nil }

        var units = 0
        for digit in kept { units = units * 10 + digit.digitValue }
        if keptScale < 0 { units *= .powerOfTen(-keptScale) }
        self.init(units: isNegative ? -units : units, scale: max(0, keptScale))
    }

    /// A float's shortest decimal form, so that 1.005 is not 1.00499….
    @inlinable
    package init?(_ value: Double) {
        // Most amounts are whole hundredths, which this proves without printing the float.
        let hundredths = (value * 100).rounded()
        let holdsEveryDigit = abs(hundredths) < 1e14
        if holdsEveryDigit, hundredths / 100 == value {
            self.init(units: Int(hundredths), scale: 2)
        } else {
            self.init(value.description)
        }
    }

    /// Reads `50%` or `12,5 %` as a fraction of one. Nil without the sign.
    package init?(percent text: String) {
        guard text.hasSuffix("%") || text.hasSuffix("％"),
            let percent = DecimalNumber(String(text.dropLast()).trimmed.replacing(",", with: "."))
        else { return nil }
        self.init(percent.text + "e-2")
    }

    package var negated: DecimalNumber { DecimalNumber(units: -units, scale: scale) }

    /// The same number without zeros at the end of its decimals.
    package var shortest: DecimalNumber {
        guard scale > 0, units.isMultiple(of: 10) else { return self }
        return DecimalNumber(units: units / 10, scale: scale - 1).shortest
    }

    /// The number in units of the given decimal place, rounded half away from zero. Nil past the
    /// limit for money.
    package func rounded(toScale target: Int) -> Int? {
        let droppedPlaces = scale - target
        guard droppedPlaces <= Self.mostDigits else { return 0 }
        var result = units
        if droppedPlaces > 0 {
            result = units.roundedDivided(by: .powerOfTen(droppedPlaces))
        } else if droppedPlaces < 0 {
            let product = units.multipliedReportingOverflow(by: .powerOfTen(-droppedPlaces))
            if product.overflow { return nil }
            result = product.partialValue
        }
        return result.magnitude < Limits.money ? result : nil
    }

    /// The number with all its decimals, as `-1234.50`.
    package var text: String {
        let signLength = units < 0 ? 1 : 0
        let pointLength = scale > 0 ? 1 : 0
        let length = signLength + writtenDigits + pointLength
        let point = scale > 0 ? length - 1 - scale : nil
        // Written in place and from the end, since output holds one of these for every row.
        return String(unsafeUninitializedCapacity: length) { text in
            var rest = units.magnitude
            for index in (signLength..<length).reversed() {
                if index == point {
                    text[index] = UInt8(ascii: ".")
                } else {
                    text[index] = UInt8(ascii: "0") + UInt8(rest % 10)
                    rest /= 10
                }
            }
            if units < 0 { text[0] = UInt8(ascii: "-") }
            return length
        }
    }

    /// How many digits `text` has: every decimal, and at least one before the point.
    private var writtenDigits: Int {
        var count = 0
        var rest = units.magnitude
        while rest > 0 {
            count += 1
            rest /= 10
        }
        return max(count, scale + 1, 1)
    }
}

extension DecimalNumber? {
    /// -1, 0 or 1. An empty cell has no sign, as zero has none.
    package var sign: Int { self?.units.signum() ?? 0 }
}
