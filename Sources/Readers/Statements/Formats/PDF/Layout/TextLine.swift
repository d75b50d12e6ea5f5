/// The words that stand side by side on a page, from left to right.
struct TextLine {
    /// Of a word's height. A wider gap parts columns, and a narrower one words.
    private static let widestSpace = 0.85
    /// No statement has more on a line, and the search for dates would take long.
    private static let mostWords = 200

    let page: Int
    /// Counted through the whole file.
    let number: Int
    let words: [PDFWord]
    /// The runs of words that have only spaces between them.
    let phrases: [Range<Int>]

    var middle: Double { words[0].middle }
    var height: Double { words[0].height }
    var text: String { text(words.indices) }

    func text(_ range: Range<Int>) -> String { words[range].map(\.text).joined(separator: " ") }
    func span(_ range: Range<Int>) -> ClosedRange<Double> {
        let left = words[range.lowerBound].left
        return left...max(left, words[range.upperBound - 1].right)
    }
    func phrase(around index: Int) -> Range<Int> {
        phrases.first { $0.contains(index) } ?? index..<index + 1
    }

    func keeping(_ range: Range<Int>) -> TextLine {
        let kept = Array(words[range])
        return TextLine(page: page, number: number, words: kept, phrases: Self.phrases(in: kept))
    }

    static func all(on pages: [[PDFWord]]) -> [TextLine] {
        var lines: [TextLine] = []
        for (page, words) in pages.enumerated() {
            var rows: [[PDFWord]] = []
            for word in words.legible.sorted(by: { $0.middle < $1.middle }) {
                if let first = rows.last?.first,
                    word.middle - first.middle < 0.4 * min(word.height, first.height)
                {
                    rows[rows.count - 1].append(word)
                } else {
                    rows.append([word])
                }
            }
            for row in rows {
                let words = Array(row.sorted { $0.left < $1.left }.prefix(mostWords))
                lines.append(
                    TextLine(
                        page: page, number: lines.count + 1, words: words,
                        phrases: phrases(in: words)))
            }
        }
        return lines
    }

    private static func phrases(in words: [PDFWord]) -> [Range<Int>] {
        let starts = words.indices.filter { index in
            index == 0
                || words[index].left - words[index - 1].right > widestSpace * words[index].height
        }
        return zip(starts, starts.dropFirst() + [words.count]).map { $0..<$1 }
    }
}
