import Ledger
import Support

/// Gives each cell of a workbook its value, from what all the sheets share.
struct SheetValues {
    enum Value {
        /// A date is text too, as YYYY-MM-DD.
        case text(String)
        /// Written with a decimal point.
        case number(String)
    }

    let sharedStrings: [String]
    let styles: CellStyles
    let epoch: SpreadsheetEpoch

    /// The value of a `c` element. A number is a date if its style or its heading says so.
    func value(of cell: Element, isUnderDateHeading: Bool) -> Value {
        let stored = cell["v"]?.text ?? ""
        let type = cell.attributes["t"]
        if type == "s", let index = Int(stored), sharedStrings.indices.contains(index) {
            return .text(sharedStrings[index].trimmed)
        }
        guard type == nil || type == "n", let number = Double(stored) else {
            let inline = cell["is"].map(Self.text(ofString:))
            return .text((inline ?? stored).trimmed)
        }
        let style = cell.attributes["s"].flatMap { Int($0) } ?? CellStyles.defaultStyle
        if isUnderDateHeading || styles.showsDate(style), let day = epoch.day(number) {
            return .text(day.iso)
        }
        return .number(DecimalNumber(number)?.shortest.text ?? stored)
    }

    /// The text of a shared or inline string, which may be in runs of different styles.
    static func text(ofString string: Element) -> String {
        let runs = string.all("r").flatMap { $0.all("t") }
        return (string.all("t") + runs).map(\.text).joined()
    }
}
