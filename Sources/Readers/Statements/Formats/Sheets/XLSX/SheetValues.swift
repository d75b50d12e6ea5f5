import Ledger
import Support

/// Gives each cell of a workbook its value, from what all the sheets share.
struct SheetValues {
    let sharedStrings: [String]
    let styles: CellStyles
    let epoch: SpreadsheetEpoch

    /// The cells of a `row` element.
    func values(in row: Element) -> [Sheet.PlacedValue] {
        var nextColumn = 0
        return row.all("c").map { cell in
            let column = max(nextColumn, Self.column(namedBy: cell) ?? nextColumn)
            nextColumn = column + 1
            return Sheet.PlacedValue(column: column, value: value(of: cell))
        }
    }

    /// A number is a date if its style says so.
    private func value(of cell: Element) -> Sheet.Value {
        let stored = cell["v"]?.text ?? ""
        let type = cell.attributes["t"]
        if type == "s", let index = Int(stored), sharedStrings.indices.contains(index) {
            return .text(sharedStrings[index])
        }
        guard type == nil || type == "n", let number = Double(stored) else {
            return .text(cell["is"].map(Self.text(ofString:)) ?? Self.unescaped(stored))
        }
        let style = cell.attributes["s"].flatMap { Int($0) } ?? CellStyles.defaultStyle
        return styles.value(of: number, style: style, epoch: epoch)
    }

    /// The text of a shared or inline string, which may be in runs of different styles.
    static func text(ofString string: Element) -> String {
        let runs = string.all("r").flatMap { $0.all("t") }
        return unescaped((string.all("t") + runs).map(\.text).joined())
    }

    /// A character that XML cannot hold is written as `_x000D_`.
    private static func unescaped(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "_")), text.contains("_x") else { return text }
        return text.replacing(#/_x([0-9A-Fa-f]{4})_/#) { match in
            let scalar = UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init)
            return scalar.map { $0.value == 0 ? "" : String($0) } ?? String(match.0)
        }
    }

    /// Empty cells are left out of the file, so a cell names its column in up to three letters:
    /// `A7` is in column 0, and `AA7` in column 26.
    private static func column(namedBy cell: Element) -> Int? {
        guard let reference = cell.attributes["r"] else { return nil }
        let letters = reference.utf8.prefix(while: \.isLetter).prefix(3)
        guard !letters.isEmpty else { return nil }
        var number = 0
        for letter in letters {
            // The low five bits of an ASCII letter of either case count from A as 1.
            let placeInAlphabet = Int(letter & 0x1F)
            number = number * 26 + placeInAlphabet
        }
        return number - 1
    }
}
