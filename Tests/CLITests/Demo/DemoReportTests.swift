import Support
import Testing

@testable import TestSupport

/// The demo's reports, held to SQLite's own sums.
@Suite struct DemoReportTests {
    private static let isExpense = "coalesce(kind, 'expense') = 'expense'"

    @Test func everyReportFitsInThirtyLines() throws {
        let folder = Repository.root / "resources/demo/content"
        #expect(try folder.files().count >= 7)
        for file in try folder.files() {
            let lineCount = try (folder / file).text().count { $0 == "\n" }
            #expect(lineCount <= 30, "\(file)")
        }
    }

    /// One test, since the demo takes a while to build.
    @Test func theReportsAgreeWithSQL() throws {
        let site = try Sandbox()
        try site.run("init", "--demo", "--currency", "USD")
        try site.write("extends: expense-site.yml\nbuiltInPages: false", to: "reports.yml")
        try site.run("build", "--config", "reports.yml")
        try expectSentences(in: site)
        try expectTables(in: site)
        try expectAPageForEachPayee(in: site)
    }

    private func expectSentences(in site: Sandbox) throws {
        let week = try sum("date >= '2025-03-09' AND amount > 5000 AND NOT is_business", in: site)
        try expect("came to \(week)", on: "past-week", in: site)

        let topTen = try sum("category IS NOT 'Home:Rent' ORDER BY amount DESC LIMIT 10", in: site)
        try expect("came to \(topTen)", on: "top-ten", in: site)

        let coffee = try sum("category = 'Food:Coffee' AND date >= '2024-04'", in: site)
        try expect("We spent \(coffee)", on: "coffee", in: site)

    }

    private func expectTables(in site: Sandbox) throws {
        let january = try sum("category = 'Food:Coffee' AND date LIKE '2025-01%'", in: site)
        try expect("Jan 2025 \(january)", on: "coffee", in: site)

        let newestDay = try site.answer(to: "SELECT substr(max(date), 6) FROM expenses")
        let food = try ["2025", "2024"].map { year in
            let yearSoFar = "date BETWEEN '\(year)-01-01' AND '\(year)-\(newestDay)'"
            return try sum("category LIKE 'Food%' AND \(yearSoFar)", in: site)
        }
        try expect("Food \(food[0]) \(food[1])", on: "this-year", in: site)

        let months = try (0..<12).map { offset in
            let inMonth = "date(date, 'start of month') = date('2024-04-01', '+\(offset) months')"
            return try sum("category = 'Food:Coffee' AND \(inMonth)", in: site)
        }
        try expect("Coffee " + months.joined(separator: " "), on: "pivot", in: site)
    }

    private func expectAPageForEachPayee(in site: Sandbox) throws {
        let payees = try site.answers(
            to: "SELECT name, name FROM expenses WHERE name LIKE 'b%' AND \(Self.isExpense)")
        let files = try site.contents(of: "public/payees-b").keys.filter { $0.hasSuffix(".html") }
        let pages = try files.map { try site.text(of: "payees-b/" + $0) }
        #expect(!pages.isEmpty)
        #expect(pages.count == payees.count)
        for name in payees.keys {
            let total = try sum("name = '\(name.replacing("'", with: "''"))'", in: site)
            let sentence = "We paid \(name) \(total)"
            #expect(pages.count { $0.contains(sentence) } == 1, "\(sentence)")
        }
    }

    /// The total of the expenses that meet a condition, as a page writes it.
    private func sum(_ condition: String, in site: Sandbox) throws -> String {
        let total = try site.answer(
            to: """
                SELECT printf('$%,d.%02d', sum(amount) / 100, sum(amount) % 100)
                FROM (SELECT amount FROM expenses WHERE \(Self.isExpense) AND \(condition))
                """)
        try #require(total != "$0.00", "no row has \(condition)")
        return total
    }

    private func expect(
        _ text: String, on page: String, in site: Sandbox,
        at location: SourceLocation = #_sourceLocation
    ) throws {
        let shown = try site.text(of: page + ".html")
        #expect(shown.contains(text), "\(shown.prefix(900))", sourceLocation: location)
    }
}
