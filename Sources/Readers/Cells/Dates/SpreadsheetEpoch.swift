import Ledger
import Support

/// Where a spreadsheet's dates count from. The raw value is the serial number of 1 January 1970.
package enum SpreadsheetEpoch: Int {
    case from1900 = 25569
    case from1904 = 24107

    private static let supportedSerials = 1.0..<110_000
    /// A float may fall just short of the midnight that it stands for.
    private static let tolerance = 1e-6

    /// Nil for a number that is no date of the supported years.
    package func day(_ serial: Double) -> Day? {
        guard Self.supportedSerials.contains(serial) else { return nil }
        let daysSince1970 = Int(serial + Self.tolerance) - rawValue
        return Day(number: 0) + daysSince1970
    }
}

extension String {
    /// The number, if this is five digits as a spreadsheet's dates are, perhaps with a time of day
    /// as decimals.
    var serialDate: Double? {
        guard utf8.prefix(while: \.isDigit).count == 5 else { return nil }
        return Double(replacing(",", with: "."))
    }
}
