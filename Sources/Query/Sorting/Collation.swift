/// How two texts are put in order, by the names of the selectors that do so in Foundation.
package enum Collation: String, CaseIterable, Sendable {
    /// As a person would: by the locale's alphabet, in any case, and with 2 before 10.
    case localizedStandardCompare
    /// By code point, in any case.
    case caseInsensitiveCompare
    /// By code point.
    case compare
}
