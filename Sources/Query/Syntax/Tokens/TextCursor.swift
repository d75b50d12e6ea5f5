import Support

/// A position in a predicate's text, which moves forward by whole Unicode scalars.
struct TextCursor {
    let source: SourceText
    private let bytes: [UInt8]
    /// Counted in bytes.
    private(set) var position = 0

    init(_ source: SourceText) {
        self.source = source
        bytes = Array(source.text.utf8)
    }

    var behind: ArraySlice<UInt8> { bytes[..<position] }
    var ahead: ArraySlice<UInt8> { bytes[position...] }

    /// The next scalar, or nil at the end.
    var next: Unicode.Scalar? {
        guard let byte = ahead.first else { return nil }
        if Unicode.ASCII.isASCII(byte) { return Unicode.Scalar(byte) }
        let longestScalar = 4
        return String(decoding: ahead.prefix(longestScalar), as: UTF8.self).unicodeScalars.first
    }

    func place(from start: Int) -> Place { Place(source: source, range: start..<position) }

    /// Moves past the next scalar and returns it, or nil at the end.
    mutating func take() -> Unicode.Scalar? {
        guard let scalar = next else { return nil }
        position += UTF8.width(scalar)
        return scalar
    }

    /// Moves past `text` if it comes next.
    mutating func take(_ text: String) -> Bool {
        guard ahead.starts(with: text.utf8) else { return false }
        position += text.utf8.count
        return true
    }

    /// Moves past the next scalar if it is one of `choices`.
    @discardableResult
    mutating func take(oneOf choices: Unicode.Scalar...) -> Bool {
        guard let scalar = next, choices.contains(scalar) else { return false }
        position += UTF8.width(scalar)
        return true
    }

    @discardableResult
    mutating func take(while belongs: (Unicode.Scalar) -> Bool) -> String {
        let start = position
        while let scalar = next, belongs(scalar) { position += UTF8.width(scalar) }
        return String(decoding: bytes[start..<position], as: UTF8.self)
    }
}
