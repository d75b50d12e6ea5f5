import Testing

@testable import TestSupport

/// Charts as the real program draws them. Over time, the plot is the 190 pixels below 30.
struct ChartTests {
    /// Each row is "date amount category".
    private func html(of chart: String, rows: [String], settings: String = "") throws -> String {
        let values = rows.map { row in
            let cells = row.split(separator: " ")
            return "('\(cells[0])', \(cells[1]), '\(cells[2])')"
        }
        let site = try Sandbox.withPage(
            "title: Home", chart, settings: "source: {spending: positive}\n" + settings)
        try site.execute(
            """
            DELETE FROM expenses;
            INSERT INTO expenses (date, amount, category) VALUES \(values.joined(separator: ", "))
            """)
        try site.run("build")
        return try site.read("public/index.html")
    }

    private func ticks(in html: String) -> [String] {
        html.matches(of: #/y="([\d.]+)" dy="4">([^<]*)</#).map { "\($0.2) at \($0.1)" }
    }

    private func uprightBars(in html: String) -> [String] {
        let bar = #/aria-label="([^"]*)" data-group.*?class="bar" x="([\d.]+)%" y="([\d.]+)"/#
        let heights = html.matches(of: #/class="bar" [^>]*height="([\d.]+)"/#)
        return zip(html.matches(of: bar), heights).map { bar, height in
            "\(bar.1) at \(bar.2),\(bar.3) high \(height.1)"
        }
    }

    private func lyingBars(in html: String) -> [String] {
        html.matches(of: #/ x="([\d.]+)%" y="3" width="([\d.]+)%"[^>]*><title>([^<]*)/#).map {
            "\($0.3) at \($0.1) wide \($0.2)"
        }
    }

    /// The labels below the chart on a wide screen.
    private func axisLabels(in html: String) throws -> [String] {
        let labels = try #require(html.firstMatch(of: #/(?s)class="labels wide".*?</g>/#)).0
        return labels.matches(of: #/>([^<>]+)</text>/#).map { String($0.1) }
    }

    @Test func barsRiseAndFallFromZeroAndAnEmptyMonthKeepsItsPlace() throws {
        let html = try html(
            of: block("chart", "by: month"), rows: ["2025-01-01 -50 A", "2025-03-01 130 A"])
        #expect(
            ticks(in: html) == [
                "-$50 at 220", "$0 at 172.5", "$50 at 125", "$100 at 77.5", "$150 at 30",
            ])
        // Three slots, each with a bar of 9% around its middle.
        #expect(
            uprightBars(in: html) == [
                "Jan 2025: -$50.00 at 12.167,172.5 high 47.5",
                "Feb 2025: $0.00 at 45.5,172.5 high 0",
                "Mar 2025: $130.00 at 78.833,49 high 123.5",
            ])
        #expect(try axisLabels(in: html) == ["Jan", "2025", "Feb", "Mar"])
        #expect(html.contains("<title>Chart of expenses by month, Jan 1 – Mar 1, 2025</title>"))
    }

    @Test func aSplitBarIsStackedLargestFirst() throws {
        let html = try html(
            of: block("chart", "by: month", "split: category"),
            rows: ["2025-01-01 20 Small", "2025-01-02 80 Large"])
        #expect(
            uprightBars(in: html) == [
                "Jan 2025 · Large: $80.00 at 45.5,68 high 152",
                "Jan 2025 · Small: $20.00 at 45.5,30 high 38",
            ])
    }

    @Test func aRunningTotalIsALineThroughItsSums() throws {
        let html = try html(
            of: block("chart", "by: month", "type: line", "cumulative: true"),
            rows: ["2025-01-01 60 A", "2025-02-01 40 A"])
        #expect(html.contains(#"<polyline class="color-plain" points="25,106 75,30"/>"#))
    }

    @Test func lyingBarsShareAZeroLine() throws {
        let html = try html(
            of: block("chart", "by: category"),
            rows: ["2025-01-01 75 A", "2025-01-01 30 B", "2025-01-01 -25 C"])
        #expect(
            lyingBars(in: html) == [
                "A: $75.00 at 25 wide 75", "B: $30.00 at 25 wide 30", "C: -$25.00 at 0 wide 25",
            ])
    }

    @Test func tenYearsOfMonthsAreLabelledByYear() throws {
        let html = try html(
            of: block("chart", "by: month"), rows: ["2015-04-01 1 A", "2025-03-01 830 A"])
        #expect(html.matches(of: #/class="mark /#).count == 120)
        #expect(try axisLabels(in: html) == (2016...2025).map(String.init))
    }

    @Test func weekdaysHaveTheLocalesShortNames() throws {
        let html = try html(
            of: block("chart", "by: weekday"), rows: ["2025-01-01 1 A"], settings: "locale: tr_TR")
        #expect(try axisLabels(in: html) == ["Pzt", "Sal", "Çar", "Per", "Cum", "Cmt", "Paz"])
    }

    @Test func aChartOfNothingButZeroStillHasAScale() throws {
        let html = try html(of: block("chart", "by: month"), rows: ["2025-01-01 0 A"])
        #expect(ticks(in: html).first == "$0.00 at 220")
        #expect(ticks(in: html).last == "$1.00 at 30")
        #expect(uprightBars(in: html) == ["Jan 2025: $0.00 at 45.5,220 high 0"])
    }

    @Test func aSmallRefundShowsBesideAHugePayment() throws {
        let html = try html(
            of: block("chart", "by: month"), rows: ["2025-01-01 -5 A", "2025-02-01 9e11 B"])
        #expect(
            uprightBars(in: html) == [
                "Jan 2025: -$5.00 at 20.5,220 high 1",
                "Feb 2025: $900,000,000,000.00 at 70.5,49 high 171",
            ])
    }

    @Test func aCategoryKeepsItsColourFromChartToChart() throws {
        let charts =
            block("chart", "by: category", "period: 2025-01")
            + block("chart", "by: category", "period: 2025-02")
        let rows = ["2025-01-01 9 A", "2025-01-01 1 B", "2025-02-01 1 A", "2025-02-01 5 B"]
        let bars = try html(of: charts, rows: rows).matches(of: #/"bar (color-\d+)".*?<title>(\w)/#)
        #expect(
            bars.map { "\($0.2) \($0.1)" } == ["A color-0", "B color-1", "B color-1", "A color-0"])
    }
}
