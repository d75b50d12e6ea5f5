import Foundation

extension String {
    /// A table's or column's name as SQL quotes it.
    package var sqlName: String {
        // A literal search also finds a quote that an accent follows.
        "\"" + replacingOccurrences(of: "\"", with: "\"\"", options: .literal) + "\""
    }
}
