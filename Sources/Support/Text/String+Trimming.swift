extension String {
    /// This text without white space at either end.
    package var trimmed: String {
        let isVisibleASCII = { (byte: UInt8?) in (0x21..<0x7F).contains(byte ?? 0) }
        if isVisibleASCII(utf8.first), utf8.allSatisfy(Unicode.ASCII.isASCII),
            isVisibleASCII(utf8.last)
        {
            return self
        }
        guard let start = firstIndex(where: { !$0.isWhitespace }),
            let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[start...last])
    }

    /// This text with its first letter as a capital, to start a sentence or a heading.
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
