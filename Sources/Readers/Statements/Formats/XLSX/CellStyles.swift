/// Which of a workbook's styles show a number as a date, since nothing else marks a cell as one.
struct CellStyles {
    static let defaultStyle = 0
    /// The ids of the date formats that Excel has built in, the East Asian ones included.
    private static let builtInDateFormats = [14...17, 22...22, 27...36, 50...58]

    private let dateStyles: Set<Int>

    /// `formats` are the workbook's own `numFmt` elements, and `styles` its `xf` elements in order.
    init(formats: [Element], styles: [Element]) {
        let dateStyles = styles.indices.filter { index in
            guard let id = styles[index].attributes["numFmtId"] else { return false }
            let ownFormat = formats.first { $0.attributes["numFmtId"] == id }
            if let code = ownFormat?.attributes["formatCode"] { return Self.isDateFormat(code) }
            guard let number = Int(id) else { return false }
            return Self.builtInDateFormats.contains { $0.contains(number) }
        }
        self.dateStyles = Set(dateStyles)
    }

    func showsDate(_ style: Int) -> Bool { dateStyles.contains(style) }

    /// Whether a number format has a day or a year among its symbols. An `m` may be minutes.
    static func isDateFormat(_ code: String) -> Bool {
        let symbols = withoutEscapes(withoutBrackets(withoutQuotedText(code)))
        return symbols.lowercased().contains(where: "dy".contains)
    }

    private static func withoutQuotedText(_ code: String) -> String {
        var kept = ""
        var isQuoted = false
        for character in code {
            if character == "\"" {
                isQuoted.toggle()
            } else if !isQuoted {
                kept.append(character)
            }
        }
        return kept
    }

    /// Brackets hold a colour, a condition or a locale, as in `[Red]`.
    private static func withoutBrackets(_ code: String) -> String {
        let afterBrackets = code.split(separator: "[").compactMap { piece in
            piece.split(separator: "]", omittingEmptySubsequences: false).last
        }
        return afterBrackets.joined()
    }

    /// The character after a backslash is shown as it is.
    private static func withoutEscapes(_ code: String) -> String {
        let pieces = code.split(separator: "\\", omittingEmptySubsequences: false)
        let afterEscapes = pieces.dropFirst().map { $0.dropFirst() }
        return (pieces.prefix(1) + afterEscapes).joined()
    }
}
