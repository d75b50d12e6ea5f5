import Testing

@testable import TestSupport

@Suite struct BlockTests {
    @Test(arguments: [
        (block("summary"), "Spent $3,733.05 Expenses 9 Average $414.78"),
        (
            block("summary", "predicate: amount < %f", "arguments: [10]", "period: 2025-03"),
            "Spent -$14.75 Expenses 2"
        ),
        (
            block("table", "by: category", "show: [total]"),
            """
            Food $96.05 Groceries $86.30 Coffee $9.75 Office $25.00 Uncategorized $12.00 \
            Total $3,733.05
            """
        ),
        (
            block("table", "by: name", "top: 1", "show: [total, count]"),
            "Maple Court $3,600.00 3 Other $133.05 6 Total $3,733.05 9"
        ),
        (
            block("table", "by: category", "depth: 1", "show: [average, min, max, share]"),
            "Food $32.02 $4.50 $86.30 2.6%"
        ),
        (
            block("table", "by: category", "depth: 1", "columns: month"),
            """
            Office – $45.00 -$20.00 $25.00 Uncategorized – – $12.00 $12.00 \
            Total $1,204.50 $1,331.30 $1,197.25 $3,733.05
            """
        ),
        (block("chart", "by: category", "depth: 1", "top: 2"), "Other: $37.00"),
        (block("chart", "by: month", "period: 2024-12..2025-01"), "Dec 2024 $0.00"),
        (block("chart", "by: month", "type: line", "cumulative: true"), "Feb 2025 $2,535.80"),
        (block("chart", "by: month", "split: category", "depth: 1"), "Home $3,600.00 Food $96.05"),
        (
            block("expenses", "fields: [name, amount]", "sort: amountLowest", "limit: 2"),
            "2 expenses of 9 · -$15.50"
        ),
        (block("expenses"), "February 2025 $1,331.30"),
    ])
    func shows(block: String, text: String) throws {
        let page = try Sandbox.withPage("title: Home", block).built()
        #expect(page.contains(text), "\(page)")
    }

    @Test func aBlockNarrowsThePagesPredicateAndReplacesItsPeriodAndKind() throws {
        let body =
            block("summary", "predicate: amount > 10", "period: all")
            + block("summary", "kind: transfer")
        let site = try Sandbox.withPage(
            "predicate: isBusiness\nperiod: 2025-03", body,
            settings: "rules: [{if: id == 7, set: {kind: transfer}}]")
        let page = try site.built()
        #expect(page.contains("Spent $45.00 Expenses 1"))
        #expect(page.contains("Moved $5.25 Transfers 1"))
    }

    @Test func tagsOverlapAndTheTotalCountsEachRowOnce() throws {
        let rules = "rules: [{if: id < 3, set: {tags: a}}, {if: id == 2, set: {tags: b}}]"
        let page = try Sandbox.withPage(
            "period: 2025-01", block("table", "by: tags", "show: [total]"), settings: rules
        )
        .built()
        #expect(page.contains("a $1,204.50 b $4.50 Total $1,204.50"))
    }

    @Test func aSelectionWithoutBlocksGetsTheDefaultOnesAndProseGetsNone() throws {
        let page = try Sandbox.withPage("predicate: isBusiness", "Hello").built()
        for text in ["Hello Spent $30.25", "By month", "By category", "Paper Depot"] {
            #expect(page.contains(text))
        }
        #expect(try Sandbox.withPage("title: About", "Hello").built() == "About Hello")
    }

    @Test(arguments: [
        ("de_DE", "EUR", "1.234.567,50 €"), ("en_IN", "INR", "₹12,34,567.50"),
        ("ja_JP", "JPY", "1,234,568"),
    ])
    func amountsFollowTheLocale(locale: String, currency: String, expected: String) throws {
        let site = try Sandbox.withPage(
            "predicate: id == 1", "{{total}}", settings: "locale: \(locale)\ncurrency: \(currency)")
        try site.execute("UPDATE expenses SET amount = 1234567.5")
        #expect(try site.built().replacing("\u{A0}", with: " ").contains(expected))
    }
}
