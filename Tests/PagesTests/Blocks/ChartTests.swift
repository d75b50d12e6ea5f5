import Testing

@testable import TestSupport

@Suite struct ChartTests {
    private func html(of chart: String, values: String) throws -> String {
        let site = try Sandbox.withPage(
            "title: Home", chart, settings: "source: {spending: positive}")
        try site.execute(
            "DELETE FROM expenses; INSERT INTO expenses (date, amount, category) \(values)")
        try site.run("build")
        return try site.read("public/index.html")
    }

    @Test(arguments: [
        ("VALUES ('2025-01-01', 37, 'A')", 37.0, 37.0, 1),
        ("VALUES ('2025-01-01', -70, 'A'), ('2025-02-01', -3, 'A')", -70, -3, 2),
        ("VALUES ('2025-01-01', -45, 'A'), ('2025-03-01', 130, 'A')", -45, 130, 3),
        ("VALUES ('2015-04-01', 1, 'A'), ('2025-03-01', 830, 'A')", 0, 830, 120),
    ])
    func ticksAreRoundCoverTheBarsAndIncludeZero(
        values: String, lowest: Double, highest: Double, months: Int
    ) throws {
        let html = try html(of: block("chart", "by: month"), values: values)
        let ticks = html.matches(of: #/dy="4">([^<]*)</#).compactMap {
            Double($0.1.filter { !"$,".contains($0) })
        }
        .sorted()
        let steps = Set(zip(ticks.dropFirst(), ticks).map(-))
        #expect(
            steps.count == 1 && steps.isSubset(of: [10, 20, 25, 50, 100, 200, 250, 500]), "\(ticks)"
        )
        #expect(
            ticks.contains(0) && ticks.contains { $0 <= lowest } && ticks.contains { $0 >= highest }
        )
        #expect(html.matches(of: #/class="mark /#).count == months)
        #expect(html.contains("<title>Chart of expenses by month"))
    }

    @Test(arguments: [
        "by: month", "by: category", "by: month\nsplit: category", "by: month\ntype: line",
    ])
    func oddFiguresGiveDrawableShapes(keys: String) throws {
        for values in [
            "VALUES ('2025-01-01', 0, 'A')",
            "VALUES ('2025-01-01', -5, 'A'), ('2025-02-01', 9e11, 'B')",
        ] {
            let html = try html(of: block("chart", keys), values: values)
            let sizes = html.matches(of: #/<(?:rect|circle)[^>]*>/#).flatMap {
                $0.0.matches(of: #/ (?:width|height|c?x|c?y)="([^"%]*)/#)
            }
            #expect(!sizes.isEmpty || values.contains(" 0, "))
            #expect(sizes.allSatisfy { Double($0.1).map { (0...1000).contains($0) } == true })
        }
    }

    @Test func aCategoryKeepsItsColourFromChartToChart() throws {
        let charts =
            block("chart", "by: category", "period: 2025-01")
            + block("chart", "by: category", "period: 2025-02")
        let values =
            "VALUES ('2025-01-01', 9, 'A'), ('2025-01-01', 1, 'B'), ('2025-02-01', 1, 'A'), ('2025-02-01', 5, 'B')"
        let colours = try html(of: charts, values: values).matches(of: #/class="bar (color-\d+)"/#)
            .map(\.1)
        try #require(colours.count == 4)
        #expect(colours == colours.reversed() && colours[0] != colours[1])
    }
}
