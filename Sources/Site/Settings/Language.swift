import Foundation

/// A language that the theme has a catalogue for, in `resources/words/`.
package enum Language: String, CaseIterable, Sendable {
    case en, de, fr, es, it, nl, pt, ja

    /// For a site whose settings name no locale.
    var usualLocale: Locale {
        let region = self == .en ? "US" : self == .ja ? "JP" : rawValue.uppercased()
        return Locale(identifier: "\(rawValue)_\(region)")
    }
}
