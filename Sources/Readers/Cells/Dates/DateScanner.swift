import Support

/// A position in the bytes of a date or a time, which only moves forwards.
struct DateScanner {
    private let bytes: [UInt8]
    private var position = 0

    init(_ text: some Collection<UInt8>) {
        bytes = text.narrowed
    }

    /// Nil at the end.
    var next: UInt8? { position < bytes.count ? bytes[position] : nil }
    var isAtEnd: Bool { next == nil }
    /// How many digits come next.
    var digitCount: Int { bytes[position...].prefix(while: \.isDigit).count }

    @discardableResult
    mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let start = position
        while let next, belongs(next) { position += 1 }
        return bytes[start..<position]
    }

    /// Passes one of these characters, and says whether one came next.
    @discardableResult
    mutating func take(oneOf characters: String) -> Bool {
        guard let next, characters.utf8.contains(next) else { return false }
        position += 1
        return true
    }

    mutating func skipSpaces() { take(while: \.isSpace) }

    /// Nil if no digit comes next.
    mutating func number(ofAtMost digits: Int) -> Int? {
        let end = position + digits
        var value: Int?
        while position < end, let next, next.isDigit {
            value = (value ?? 0) * 10 + next.digitValue
            position += 1
        }
        return value
    }

    /// The letters that come next, of any script, in lower case.
    mutating func word() -> String {
        let letters = take { $0.isLetter || !Unicode.ASCII.isASCII($0) }
        return String(decoding: letters, as: UTF8.self).trimmed.lowercased()
    }
}
