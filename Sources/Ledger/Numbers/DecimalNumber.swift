import Support

/// A number exactly as it was written: `units` with the point moved `scale` places to the left.
package struct DecimalNumber: Hashable, Sendable {
    private static let mostDigits = 18

    package let units: Int
    package let scale: Int

    package init(units: Int, scale: Int = 0) {
        self.units = units
        self.scale = scale
    }

    /// Reads `-12.50`, `.5` or `1e3`. Decimals past the 18th digit are dropped; a larger whole part gives nil.
    package init?(_ text: some StringProtocol) {
        var bytes = Array(text.utf8)[...]
        let isNegative = bytes.first?.is("-") == true
        if isNegative || bytes.first?.is("+") == true { bytes.removeFirst() }
        var exponent = 0
        if let mark = bytes.firstIndex(where: { $0.is("e") || $0.is("E") }) {
            guard let written = Int16(String(decoding: bytes[(mark + 1)...], as: UTF8.self)) else {
                return nil
            }
            (exponent, bytes) = (Int(written), bytes[..<mark])
        }
        let point = bytes.firstIndex { $0.is(".") } ?? bytes.endIndex
        var digits = bytes[..<point] + bytes[point...].dropFirst()
        guard !digits.isEmpty, digits.allSatisfy(\.isDigit) else { return nil }

        var scale = bytes[point...].dropFirst().count - exponent
        digits = digits.drop { $0.is("0") }
        let excess = max(0, digits.count - Self.mostDigits, scale - Self.mostDigits)
        (digits, scale) = (digits.dropLast(excess), scale - excess)
        guard digits.count - scale <= Self.mostDigits else { return nil }
        let units = digits.reduce(0) { $0 * 10 + $1.digitValue } * .powerOfTen(max(0, -scale))
        self.init(units: isNegative ? -units : units, scale: max(0, scale))
    }

    /// A float's shortest decimal form, so that 1.005 is not 1.00499….
    package init?(_ value: Double) {
        // Most amounts are whole hundredths, which this proves without printing the float.
        let hundredths = (value * 100).rounded()
        if abs(hundredths) < 1e14, hundredths / 100 == value {
            self.init(units: Int(hundredths), scale: 2)
        } else {
            self.init(value.description)
        }
    }

    package var negated: DecimalNumber { DecimalNumber(units: -units, scale: scale) }

    /// The number in units of the given decimal place, rounded half away from zero. Nil past the limit for money.
    package func rounded(toScale target: Int) -> Int? {
        var result = units
        if scale > target {
            result =
                scale - target > Self.mostDigits
                ? 0 : units.roundedDivided(by: .powerOfTen(scale - target))
        } else if scale < target {
            let product = units.multipliedReportingOverflow(by: .powerOfTen(target - scale))
            if product.overflow { return nil }
            result = product.partialValue
        }
        return result.magnitude < Limits.money ? result : nil
    }

    /// The number with all its decimals, as `-1234.50`.
    package var text: String {
        var digitCount = 1
        var rest = units.magnitude / 10
        while rest > 0 || digitCount <= scale { (digitCount, rest) = (digitCount + 1, rest / 10) }
        let length = digitCount + (scale > 0 ? 1 : 0) + (units < 0 ? 1 : 0)
        return String(unsafeUninitializedCapacity: length) { text in
            var rest = units.magnitude
            for index in (0..<length).reversed() {
                let isPoint = scale > 0 && index == length - 1 - scale
                text[index] = isPoint ? UInt8(ascii: ".") : UInt8(ascii: "0") + UInt8(rest % 10)
                if !isPoint { rest /= 10 }
            }
            if units < 0 { text[0] = UInt8(ascii: "-") }
            return length
        }
    }

    /// The same number without zeros at the end of its decimals.
    package var shortest: DecimalNumber {
        scale > 0 && units % 10 == 0
            ? DecimalNumber(units: units / 10, scale: scale - 1).shortest : self
    }
}

extension DecimalNumber? {
    /// -1, 0 or 1. An empty cell has no sign, as zero has none.
    package var sign: Int { self?.units.signum() ?? 0 }
}
