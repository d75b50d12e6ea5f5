package enum Weekday: String, CaseIterable, Sendable {
    case monday, tuesday, wednesday, thursday, friday, saturday, sunday

    /// Days since Monday.
    package var index: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
