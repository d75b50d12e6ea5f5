extension Int {
    /// "1 row", "1,200 rows".
    package func counted(_ noun: String, plural: String? = nil) -> String {
        "\(withSeparators) \(self == 1 ? noun : plural ?? noun + "s")"
    }

    package var withSeparators: String {
        self < 1000 ? "\(self)" : "\((self / 1000).withSeparators),\((self % 1000).padded(to: 3))"
    }

    package func padded(to width: Int) -> String {
        let digits = String(self)
        guard digits.utf8.count < width else { return digits }
        return String(repeating: "0", count: width - digits.utf8.count) + digits
    }
}
