import Support

/// A period as written, before the calendar and today's date give it days.
package struct PeriodSyntax: Sendable {
    private enum Bound: Sendable {
        case numbered(TimeUnit, Int)
        /// `count` units that end `back` units before the one that holds today, or the newest row.
        case relative(TimeUnit, count: Int, back: Int, fromNewestRow: Bool)
    }

    private let start: Bound?
    private let end: Bound?
    package let span: SourceSpan

    package init(_ source: SourceText) throws {
        span = source.span
        let text = source.text.trimmed.lowercased()
        let sides = text.split(separator: "..", omittingEmptySubsequences: false).map {
            String($0).trimmed
        }
        let bounds = sides.map(Self.bound)
        let isReadable =
            zip(sides, bounds).allSatisfy { $0.isEmpty || $1 != nil }
            && bounds.contains { $0 != nil }
        guard text == "all" || (isReadable && sides.count <= 2) else {
            throw Self.unreadable(source)
        }
        start = bounds.first ?? nil
        end = bounds.last ?? nil
    }

    /// Throws if the period ends before it starts or leaves the supported years.
    package func resolved(in calendar: SiteCalendar, today: Day, newestRow: Day?) throws -> Period {
        func period(_ bound: Bound) -> Period {
            switch bound {
            case .numbered(let unit, let index): return calendar.period(unit, index...index)
            case .relative(let unit, let count, let back, let fromNewestRow):
                let last =
                    calendar.index(of: unit, containing: fromNewestRow ? newestRow ?? today : today)
                    - back
                return calendar.period(unit, (last - count + 1)...last)
            }
        }
        let (from, to) = (start.map(period), end.map(period))
        var result = Period(first: from?.first, last: to?.last)
        guard let first = result.first, let last = result.last else { return result }
        guard first <= last else {
            throw Diagnostic(
                "this period ends before it starts", at: span, hint: "write the earlier date first")
        }
        guard first >= Day.earliest - 366 else {
            throw Diagnostic(
                "this period starts before \(Limits.years.lowerBound), which is the limit", at: span
            )
        }
        if case .relative(let unit, _, _, _) = start, unit == to?.unit {
            result.unit = unit
        } else {
            let fits: (TimeUnit) -> Bool = {
                calendar.period($0, calendar.indices(of: $0, covering: first...last)).days
                    == first...last
            }
            result.unit = [.year, .quarter, .month].first(where: fits) ?? .day
        }
        return result
    }

    private static func bound(_ text: String) -> Bound? {
        if let day = Day(iso: text) { return .numbered(.day, Int(day.number)) }
        if let parts = Day(iso: text + "-01")?.parts {
            return .numbered(.month, parts.year * 12 + parts.month - 1)
        }
        if let parts = Day(iso: text + "-01-01")?.parts { return .numbered(.year, parts.year) }
        if let parts = Day(iso: text.replacing("-q", with: "-") + "-01")?.parts, parts.month <= 4 {
            return .numbered(.quarter, parts.year * 4 + parts.month - 1)
        }
        if let back = ["today": 0, "yesterday": 1][text] {
            return .relative(.day, count: 1, back: back, fromNewestRow: false)
        }
        let words = text.split(whereSeparator: \.isWhitespace)
        guard (2...3).contains(words.count), let unit = TimeUnit(word: words[words.count - 1]),
            let count = words.count == 3 ? Int(words[1]) : 1, (1...200_000).contains(count)
        else { return nil }
        switch words[0] {
        case "this" where words.count == 2, "past":
            return .relative(unit, count: count, back: 0, fromNewestRow: false)
        case "last": return .relative(unit, count: count, back: 1, fromNewestRow: false)
        case "latest": return .relative(unit, count: count, back: 0, fromNewestRow: true)
        default: return nil
        }
    }

    private static func unreadable(_ source: SourceText) -> Diagnostic {
        let phrases = ["this", "last", "latest"].flatMap { word in
            TimeUnit.allCases.map { "\(word) \($0)" }
        }
        // Pages show a tax year as 2025/26.
        let firstYear = source.text.wholeMatch(of: #/(\d{4})/(\d\d|\d{4})/#).flatMap { match in
            Int(match.1).flatMap { String($0 + 1).hasSuffix(match.2) ? String($0) : nil }
        }
        let hint =
            (firstYear ?? Spelling.nearest(to: source.text, among: phrases)).map(Spelling.offer)
            ?? "write 2025, 2025-Q2, 2025-03, 2025-03-05, A..B, this month, last 3 months, past 7 days or all"
            + " (years run from \(Limits.years.lowerBound) to \(Limits.years.upperBound))"
        return Diagnostic("\(source.text.quoted) is not a period", at: source.span, hint: hint)
    }
}
