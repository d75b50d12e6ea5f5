import Support

/// Carries a document's gaps through cmark. Each goes in as a marker, which is its number between
/// two bytes 0xFF, and is found again in the HTML. No valid UTF-8 holds that byte, so no page can
/// forge a gap.
struct Gaps {
    private static let fence: UInt8 = 0xFF
    /// How cmark writes `fence` in a URL.
    private static let fenceInURL = "%FF"

    private var gaps: [MarkdownDocument.Part] = []

    /// Returns the marker that stands for the gap.
    mutating func add(_ gap: MarkdownDocument.Part) -> [UInt8] {
        let number = gaps.count
        gaps.append(gap)
        return Self.marker(digits: String(number).utf8)
    }

    /// The HTML cut at its markers, with their gaps in between.
    func parts(of html: [UInt8]) -> [MarkdownDocument.Part] {
        var html = html
        for attribute in ["href", "src"] { html = Self.restoringMarkers(in: attribute, of: html) }

        var parts: [MarkdownDocument.Part] = []
        let pieces = html.split(separator: Self.fence, omittingEmptySubsequences: false)
        for (index, piece) in pieces.enumerated() {
            let isNumber = !index.isMultiple(of: 2)
            if isNumber {
                let number = piece.reduce(0) { number, digit in number * 10 + digit.digitValue }
                parts.append(gaps[number])
            } else {
                parts.append(.html(HTML(trusted: piece)))
            }
        }
        return parts
    }

    private static func marker(digits: some Sequence<UInt8>) -> [UInt8] {
        [fence] + Array(digits) + [fence]
    }

    /// Puts a plain marker in place of each whole attribute such as ` href="%FF3%FF"`. A quote in
    /// the page's text has become `&quot;`, so only real attributes match.
    private static func restoringMarkers(in attribute: String, of html: [UInt8]) -> [UInt8] {
        let opening = Array(" \(attribute)=\"\(fenceInURL)".utf8)
        let closingLength = "\(fenceInURL)\"".utf8.count
        let pieces = html.split(separator: opening, omittingEmptySubsequences: false)
        var restored = Array(pieces[0])
        for piece in pieces.dropFirst() {
            let digits = piece.prefix(while: \.isDigit)
            restored += marker(digits: digits)
            restored += piece.dropFirst(digits.count + closingLength)
        }
        return restored
    }
}
