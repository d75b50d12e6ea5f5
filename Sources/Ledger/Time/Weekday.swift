/// A day of the week. The order is Monday first, wherever a site starts its weeks.
package enum Weekday: String, CaseIterable, Sendable {
    case monday, tuesday, wednesday, thursday, friday, saturday, sunday

    /// Days since Monday.
    package var index: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
