/// A figure that can be told about a group of rows.
package enum Measure: String, CaseIterable, Sendable {
    case total, count, average, min, max, share
}
