import Support

/// A period as written, before the calendar and today's date give it days: `all`, one bound such as
/// `2025-Q2` or `last 3 months`, or `A..B`, where either side may be left out.
package struct PeriodSyntax: Sendable {
    /// Nil for an open end.
    private let start: PeriodBound?
    private let end: PeriodBound?
    package let span: SourceSpan

    /// Throws if the text is not a period, with a guess at what was meant.
    package init(_ source: SourceText) throws {
        span = source.span
        let text = source.text.trimmed.lowercased()
        if text == "all" {
            start = nil
            end = nil
            return
        }

        func bound(_ side: Substring?) throws -> PeriodBound? {
            let written = String(side ?? "").trimmed
            if written.isEmpty { return nil }
            guard let bound = PeriodBound(written) else { throw Self.unreadable(source) }
            return bound
        }
        let sides = text.split(separator: "..", omittingEmptySubsequences: false)
        start = try bound(sides.first)
        end = try bound(sides.last)
        guard sides.count <= 2, start != nil || end != nil else { throw Self.unreadable(source) }
    }

    /// Throws if the period ends before it starts or leaves the supported years.
    package func resolved(in calendar: SiteCalendar, today: Day, newestRow: Day?) throws -> Period {
        let opening = start?.period(in: calendar, today: today, newestRow: newestRow)
        let closing = end?.period(in: calendar, today: today, newestRow: newestRow)
        guard let first = opening?.first, let last = closing?.last else {
            return Period(first: opening?.first, last: closing?.last)
        }
        guard first <= last else {
            throw Diagnostic(
                "this period ends before it starts", at: span, hint: "write the earlier date first")
        }
        // The year that holds the earliest day may have started before it.
        let longestYear = 366
        guard first >= Day.earliest - longestYear else {
            let limit = Limits.years.lowerBound
            throw Diagnostic("this period starts before \(limit), which is the limit", at: span)
        }

        // `last 3 months` stays in months even when those happen to be a quarter.
        if case .relative(let unit, _, _, _) = start, unit == closing?.unit {
            return Period(first: first, last: last, unit: unit)
        }
        let unit = Self.longestUnit(thatFills: first...last, in: calendar)
        return Period(first: first, last: last, unit: unit)
    }

    private static func longestUnit(
        thatFills days: ClosedRange<Day>, in calendar: SiteCalendar
    ) -> TimeUnit {
        for unit in [TimeUnit.year, .quarter, .month] {
            let covering = calendar.period(unit, calendar.indices(of: unit, covering: days))
            if covering.days == days { return unit }
        }
        return .day
    }

    // MARK: Text that is no period

    private static func unreadable(_ source: SourceText) -> Diagnostic {
        let forms = """
            write 2025, 2025-Q2, 2025-03, 2025-03-05, A..B, this month, last 3 months, past 7 days \
            or all (years run from \(Limits.years.lowerBound) to \(Limits.years.upperBound))
            """
        let meant = firstYear(ofTaxYear: source.text) ?? nearestPhrase(to: source.text)
        return Diagnostic(
            "\(source.text.quoted) is not a period", at: source.span,
            hint: meant.map(Spelling.offer) ?? forms)
    }

    /// Pages show a tax year as `2025/26`, but a period names it `2025`.
    private static func firstYear(ofTaxYear text: String) -> String? {
        guard let match = text.wholeMatch(of: #/(?<first>\d{4})/(?<second>\d\d|\d{4})/#),
            let year = Int(match.first),
            String(year + 1).hasSuffix(match.second)
        else { return nil }
        return String(year)
    }

    private static func nearestPhrase(to text: String) -> String? {
        let phrases = ["this", "last", "latest"].flatMap { word in
            TimeUnit.allCases.map { unit in "\(word) \(unit)" }
        }
        return Spelling.nearest(to: text, among: phrases)
    }
}
