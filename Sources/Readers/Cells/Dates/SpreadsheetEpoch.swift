import Ledger
import Support

/// Where a spreadsheet's dates count from. The raw value is the serial number of 1 January 1970.
package enum SpreadsheetEpoch: Int {
    case from1900 = 25569
    case from1904 = 24107

    /// Nil for a number that is no date of the supported years.
    package func day(_ serial: Double) -> Day? {
        (1..<110_000).contains(serial) ? Day(number: 0) + (Int(serial + 1e-6) - rawValue) : nil
    }
}

extension String {
    /// The number, if this is five digits as a spreadsheet's dates are, perhaps with a time of day as decimals.
    package var serialDate: Double? {
        utf8.prefix(while: \.isDigit).count == 5 ? Double(replacing(",", with: ".")) : nil
    }
}
