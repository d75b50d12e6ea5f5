import Foundation
import Ledger
import Support

/// Everything that some reader could have taken from a row's cells.
package struct CellValues {
    package private(set) var days: Set<Day> = []
    /// With either sign.
    package private(set) var amounts: Set<DecimalNumber> = []
    package private(set) var texts: Set<String> = []

    /// `cells` is as `RowSource` holds it.
    package init(of cells: String) {
        let byLabel = try? JSONDecoder().decode([String: String].self, from: Data(cells.utf8))
        for cell in byLabel?.values.compactMap(\.singleSpaced) ?? [] {
            if let date = WrittenDate(cell.utf8) {
                days.formUnion(ReadingOptions.DateStyle.orders.compactMap(date.day))
            }
            if let written = WrittenAmount(cell.utf8) {
                let numbers = [written.number(.point), written.number(.comma)].compactMap(
                    \.?.shortest)
                amounts.formUnion(numbers + numbers.map(\.negated))
            }
            texts.insert(cell)
        }
    }
}
