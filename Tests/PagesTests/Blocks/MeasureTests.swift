import Testing

@testable import TestSupport

struct MeasureTests {
    private func text(_ page: String) throws -> String {
        try Sandbox.invoices(page: page).built().replacing("\u{A0}", with: " ")
    }

    @Test func aTableAddsUpEachFieldAndRanksByTheFirst() throws {
        let table = try text(block("table", "depth: 1", "show: [vat, net, total, share]"))
        #expect(
            table.contains(
                "VAT Net Total Share Office $17.10 $90.00 $112.10 68.5% Travel $7.20 $102.80 $110.00 28.9%"
            ))
        #expect(table.contains("Total $24.95 $202.15 $232.10 100.0%"))
        #expect(
            try text(block("table", "depth: 1", "show: [vat, net]", "sort: net desc")).contains(
                "Net Travel"))
    }

    @Test func chartsSummariesAndComparisonsMeasureAField() throws {
        #expect(try text(block("chart", "show: net")).contains("Jan 2025 $109.35"))
        let summary = try text(
            block("summary", "show: vat", "period: 2025-02", "compare: previous"))
        #expect(summary.contains("VAT $7.20 $12.45 less than January 2025"))
        #expect(summary.contains("January 2025, VAT $19.65"))
    }

    @Test func aRowWithoutAValueIsInNoAverageOrExtreme() throws {
        let table = try text(
            block("table", "period: 2025-02", "by: month", "show: [net, count, average, min]"))
        #expect(
            table.contains(
                "Total $102.80 2 $102.80 $102.80 Net leaves out 1 row that has no value for it."))
    }

    @Test func originalAmountsAddUpWithinOneCurrency() throws {
        #expect(
            try text(block("table", "by: currency", "show: [originalAmount, total]")).contains(
                "USD 122.10 USD $122.10 EUR 100.00 EUR $110.00 Total – $232.10"))
    }

    @Test func sectionsHaveASubtotalOfEveryMoneyColumn() throws {
        let list = try text(
            block(
                "expenses", "fields: [name, net, vatRate, amount]", "sections: category", "depth: 1"
            ))
        #expect(
            list.contains(
                "Food $9.35 $10.00 Lunch $9.35 7 $10.00 Office $90.00 $112.10 Desk -$10.00"))
        #expect(list.contains("Total $202.15 $232.10"))
        #expect(try !text(block("expenses", "sections: none")).contains("January 2025"))
    }

    @Test func aRollingMeanReachesBackButNotBeforeTheDataOrIntoAnOpenMonth() throws {
        let chart = try text(
            block("chart", "period: 2025-02..2025-03", "rolling: 2", "average: true"))
        #expect(
            chart.contains(
                "Feb 2025 $115.00 (Average of 2 months: $122.00) Mar 2025 -$11.90 Average"))
        #expect(chart.contains("Average $51.55"))
        #expect(try text(block("chart", "rolling: 2")).contains("Jan 2025 $129.00 Feb"))
    }

    @Test func overlaidYearsEndWhereTheirDataDoes() throws {
        let site = try Sandbox.invoices(
            page: "---\nyearStarts: 02-06\n---\n" + block("chart", "by: monthOfYear", "split: year")
        )
        let chart = try site.built()
        #expect(chart.contains("February · 2025/26 -$6.90 January · 2024/25 $239.00 "))
        #expect(!chart.contains("March ·"))
    }

    @Test func bothSidesOfAFlowAreEqual() throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE expenses (date, amount, category, kind);
                INSERT INTO expenses VALUES ('2025-01-01', 100, 'Pay', 'income'), ('2025-01-02', 150, 'Rent', 'expense'),
                  ('2025-01-03', -20, 'Shoes', 'expense'), ('2025-01-04', 999, NULL, 'transfer')
                """, files: ["content/index.md": block("flow")])
        #expect(
            try site.built().contains(
                "Came from $150.00 Pay $100.00 66.7% Refunds: Shoes $20.00 13.3% From savings $30.00 20.0% Went to $150.00 Rent $150.00 100.0%"
            ))
    }

    @Test func aCalendarPutsDaysUnderTheirWeekdays() throws {
        let site = try Sandbox.invoices(page: block("calendar", "period: 2025-02"))
        #expect(try site.built().contains("Feb 5, 2025 $110.00 1 Feb 6, 2025 $5.00 1"))
        // A Wednesday in the second week, and the dearest day.
        #expect(try site.read("public/index.html").contains(#"class="heat-5" x="40" y="20""#))
    }

    @Test func aBlockTakesATemplateOfItsOwn() throws {
        let site = try Sandbox.invoices(page: block("summary", "template: tile"))
        try site.write("<p>{{count}} for {{total}}</p>", to: "templates/blocks/tile.mustache")
        #expect(try site.built().contains("5 for $232.10"))
    }

    @Test(arguments: [
        (block("table", "show: [km]"), "km is not money"),
        (block("table", "show: [nett]"), "did you mean 'net'"),
        (block("table", "show: [originalAmount]"), "add 'by: currency'"),
        (block("chart", "by: category", "rolling: 3"), "need the total of every unit of time"),
        (block("chart", "rolling: 1"), "a rolling mean is over 2 to"),
        (block("expenses", "sections: tags"), "would be in several sections"),
        (block("calendar", "period: 1990..2025"), "the limit is 240"),
        (block("summary", "template: nothing"), "index.md:2:11: error: there is no template"),
    ])
    func aFaultyBlockSaysWhy(page: String, message: String) throws {
        let messages = try Sandbox.invoices(page: page).failure("build")
        #expect(messages.contains(message), "\(messages)")
    }
}
