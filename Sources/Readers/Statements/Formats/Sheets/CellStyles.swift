import Ledger

/// Which of a workbook's styles show a number as a date, since nothing else marks a cell as one.
struct CellStyles {
    static let defaultStyle = 0
    /// The ids of the date formats that Excel has built in, the East Asian ones included.
    private static let builtInDateFormats = [14...17, 22...22, 27...36, 50...58]

    private let dateStyles: Set<Int>

    /// `formatCodes` are the workbook's own formats by their ids, and `styleFormats` the id of each
    /// style's format.
    init(formatCodes: [Int: String], styleFormats: [Int]) {
        let ownDates = formatCodes.mapValues(Self.isDateFormat)
        let dateStyles = styleFormats.indices.filter { index in
            ownDates[styleFormats[index]]
                ?? Self.builtInDateFormats.contains { $0.contains(styleFormats[index]) }
        }
        self.dateStyles = Set(dateStyles)
    }

    /// From an XLSX file's `numFmt` elements, and its `xf` elements in order.
    init(formats: [Element], styles: [Element]) {
        func id(of element: Element) -> Int {
            element.attributes["numFmtId"].flatMap { Int($0) } ?? 0
        }
        let codes = formats.map { (id(of: $0), $0.attributes["formatCode"] ?? "") }
        self.init(
            formatCodes: Dictionary(codes) { first, _ in first }, styleFormats: styles.map(id))
    }

    func showsDate(_ style: Int) -> Bool { dateStyles.contains(style) }

    func value(of number: Double, style: Int, epoch: SpreadsheetEpoch) -> Sheet.Value {
        guard showsDate(style), let day = epoch.day(number) else { return .number(number) }
        return .text(day.iso)
    }

    /// Whether a number format has a day or a year among its symbols. An `m` may be minutes, and
    /// beside places for digits a `D` is part of a currency's code.
    static func isDateFormat(_ code: String) -> Bool {
        let symbols = withoutEscapes(withoutBrackets(withoutQuotedText(code)))
        let showsDigits = symbols.contains("#") || symbols.contains("0.0") || symbols.hasPrefix("0")
        return !showsDigits && symbols.lowercased().contains(where: "dy".contains)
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
