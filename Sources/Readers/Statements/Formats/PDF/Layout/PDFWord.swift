import Support

/// A word of a PDF, with its box in points from the top left of its page.
struct PDFWord {
    let text: String
    let left: Double
    let right: Double
    let top: Double
    let bottom: Double

    var height: Double { bottom - top }
    var middle: Double { (top + bottom) / 2 }
}

extension [PDFWord] {
    /// A page's words without text that runs up its margin, and without the marks of footnotes.
    var legible: [PDFWord] {
        // Sideways words share their left and right edges, and only the longer ones show their turn.
        let sideways = Set(
            filter { $0.text.count > 3 && $0.height > 2 * ($0.right - $0.left) }.map {
                [$0.left, $0.right]
            })
        return filter { !sideways.contains([$0.left, $0.right]) }.compactMap(\.withoutFootnoteMark)
    }
}

extension PDFWord {
    private static let footnoteMarks = "*^†‡♦⧫◆"

    fileprivate var withoutFootnoteMark: PDFWord? {
        guard let last = text.last, Self.footnoteMarks.contains(last) else { return self }
        let bare = String(text.dropLast())
        if bare.isEmpty { return nil }
        guard bare.isAmount || bare.isDate || YearlessDates.completed(bare) != nil else {
            return self
        }
        let width = (right - left) * Double(bare.count) / Double(text.count)
        return PDFWord(text: bare, left: left, right: left + width, top: top, bottom: bottom)
    }
}
