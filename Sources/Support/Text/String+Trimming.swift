extension String {
    /// This text without white space at either end.
    package var trimmed: String {
        guard let start = firstIndex(where: { !$0.isWhitespace }),
            let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[start...last])
    }

    /// This text with its first letter as a capital, to start a sentence or a heading.
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
