/// Numbers as messages write them, whatever the site's locale.
extension Int {
    /// "1 row", "1,200 rows".
    package func counted(_ noun: String, plural: String? = nil) -> String {
        let plural = plural ?? noun + "s"
        return "\(withSeparators) \(self == 1 ? noun : plural)"
    }

    /// A count with commas between its thousands.
    package var withSeparators: String {
        guard self >= 1000 else { return String(self) }
        let (thousands, rest) = quotientAndRemainder(dividingBy: 1000)
        return thousands.withSeparators + "," + rest.padded(to: 3)
    }

    /// A number that is not negative, with zeros in front to make `width` digits.
    package func padded(to width: Int) -> String {
        let digits = String(self)
        guard digits.utf8.count < width else { return digits }
        return String(repeating: "0", count: width - digits.utf8.count) + digits
    }
}
