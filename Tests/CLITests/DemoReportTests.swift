import Support
import Testing

@testable import TestSupport

@Suite struct DemoReportTests {
    @Test func everyReportFitsInFifteenLines() throws {
        let folder = Repository.root / "resources/demo/content"
        #expect(try folder.files().count >= 7)
        for file in try folder.files() {
            #expect(try (folder / file).text().count { $0 == "\n" } <= 15, "\(file)")
        }
    }

    @Test func theReportsAgreeWithSQL() throws {
        let site = try Sandbox()
        try site.run("init", "--demo", "--currency", "USD")
        try site.write("extends: expense-site.yml\nbuiltInPages: false", to: "reports.yml")
        try site.run("build", "--config", "reports.yml")
        func sum(_ condition: String, _ ending: String = "") throws -> String {
            let rows =
                "SELECT amount FROM expenses WHERE coalesce(kind, 'expense') = 'expense' AND \(condition) \(ending)"
            return try site.answer(
                to:
                    "SELECT printf('$%,d.%02d', sum(amount) / 100, sum(amount) % 100) FROM (\(rows))"
            )
        }
        func expect(_ page: String, _ text: String, at location: SourceLocation = #_sourceLocation)
            throws
        {
            let shown = try site.text(of: page + ".html")
            #expect(
                !text.contains("$0.00") && shown.contains(text), "\(shown.prefix(900))",
                sourceLocation: location)
        }

        try expect(
            "past-week",
            "came to " + sum("date >= '2025-03-09' AND amount > 5000 AND NOT is_business"))
        try expect(
            "top-ten",
            "came to " + sum("category IS NOT 'Home:Rent'", "ORDER BY amount DESC LIMIT 10"))
        try expect("coffee", "We spent " + sum("category = 'Food:Coffee' AND date >= '2024-04'"))
        try expect("coffee", "Jan 2025 " + sum("category = 'Food:Coffee' AND date LIKE '2025-01%'"))
        try expect(
            "tax",
            "2023/24 came to " + sum("is_business AND date BETWEEN '2023-04-06' AND '2024-04-05'"))

        let newest = try site.answer(to: "SELECT substr(max(date), 5) FROM expenses")
        let food = try ["2025", "2024"].map {
            try sum("category LIKE 'Food%' AND date BETWEEN '\($0)' || '-' AND '\($0)\(newest)'")
        }
        try expect("this-year", "Food \(food[0]) \(food[1])")

        let months = (4...15).map { "date('2024-01-01', '+\($0 - 1) months')" }
        let cells = try months.map {
            try sum("category = 'Food:Coffee' AND date(date, 'start of month') = \($0)")
        }
        try expect("pivot", "Coffee " + cells.joined(separator: " "))

        let payees = try site.answers(
            to:
                "SELECT DISTINCT name, name FROM expenses WHERE name LIKE 'b%' AND coalesce(kind, 'expense') = 'expense'"
        )
        let pages = try site.contents(of: "public/payees-b").keys.filter { $0.hasSuffix(".html") }
            .map {
                try site.text(of: "payees-b/" + $0)
            }
        #expect(pages.count == payees.count && !pages.isEmpty)
        for name in payees.keys {
            let sentence =
                try "We paid \(name) " + sum("name = '\(name.replacing("'", with: "''"))'")
            #expect(pages.contains { $0.contains(sentence) }, "\(sentence)")
        }
    }
}
