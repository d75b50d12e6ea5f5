import Testing

@testable import TestSupport

struct NavigationTests {
    @Test func aGroupStandsWhereItsFirstPageDoes() throws {
        let site = try Sandbox.withPage("title: Home\norder: 0")
        for (order, keys) in ["title: A\nmenu: Tax", "title: B", "title: C\nmenu: Tax"].enumerated()
        {
            try site.write("---\n\(keys)\norder: \(order + 1)\n---", to: "content/\(order).md")
        }
        try site.run("build")
        let menu = try #require(
            site.read("public/index.html").split(separator: "id=\"all-pages\"").last)
        #expect(
            menu.matches(of: #/>(\w+)</(?:a|summary)>/#).map(\.1) == ["Home", "Tax", "A", "C", "B"])
    }

    @Test func aLongMenuIsWholeOnlyOnTheFrontPage() throws {
        let site = try Sandbox.withPage("order: 0")
        for number in 100..<220 { try site.write("Text", to: "content/\(number).md") }
        try site.run("build")
        #expect(
            try Set(site.links(in: "index.html")).isSuperset(of: (100..<220).map { "\($0).html" }))
        let links = try Set(site.links(in: "200.html"))
        #expect(
            links.isSuperset(of: ["index.html", "100.html", "190.html", "210.html"])
                && !links.contains("170.html"))
    }

    @Test func aLogoIsCopiedAndMustBeAPicture() throws {
        let site = try Sandbox.small([
            "expense-site.yml": "logo: art/mark.SVG", "art/mark.SVG": "<svg/>",
        ])
        try site.run("build")
        #expect(try site.read("public/assets/logo.svg") == "<svg/>")
        #expect(try site.read("public/months/2025-03.html").contains("src=\"../assets/logo.svg\""))
        try site.write("logo: expenses.sqlite", to: "expense-site.yml")
        #expect(try site.failure("build").contains("a logo must be a picture"))
    }

    @Test func theBudgetPageStepsThroughMonthsAndPutsRisksFirst() throws {
        let rows = [
            "2025-02-05 10 Shop Food", "2025-03-02 20 Shop Food", "2025-03-03 90 Garage Car",
        ]
        let budgets = "budgets: [{category: Food, amount: 310}, {category: Car, amount: 60}]"
        let site = try Sandbox(sql: Sandbox.table(rows), files: ["expense-site.yml": budgets])
        site.today = "2025-03-22"
        let text = try site.built("budget.html")
        #expect(
            text.contains("Left in budget $260.00 for 10 more days, $26.00 a day Car $30.00 over"))
        #expect(try site.links(in: "budget.html").contains("budget/2025-02.html"))
        #expect(
            try site.text(of: "budget/2025-02.html").contains(
                "Left in budget $360.00 Food $300.00 left"))
        #expect(try site.brokenLinks() == [])
    }

    @Test func aCategoryLeadsWithItsAverageTrendAndBudget() throws {
        let rows = (1...9).map { "2025-0\($0)-01 \($0 < 6 ? 100 : 150) Shop Food" }
        let site = try Sandbox(
            sql: Sandbox.table(rows),
            files: ["expense-site.yml": "budgets: [{category: Food, amount: 160}]"])
        site.today = "2025-09-02"
        let text = try site.built("categories/food.html")
        #expect(
            text.contains(
                "Monthly average $122.22 Trend +50.0% $150.00 a month in the last 3 months"))
        #expect(text.contains("Left in budget $10.00 of $160.00 for September 2025"))
    }

    private func household(_ files: [String: String] = [:]) throws -> Sandbox {
        let rows = [
            "2025-02-01 1 Shop Food", "2025-03-01 2 Shop Food", "2025-03-05 9 Garage Car",
            "2025-03-25 32 Shop Food", "2025-03-02 777 Work Pay income",
        ]
        let site = try Sandbox(
            sql: Sandbox.table(rows),
            files: files.merging(["expense-site.yml": "budgets: [{category: Food, amount: 100}]"]) {
                own, _ in own
            })
        site.today = "2025-03-10"
        return site
    }

    @Test func whatIsLeftCountsRowsDatedAfterToday() throws {
        let site = try household()
        for page in ["index.html", "budget.html"] {
            #expect(try site.built(page).contains("Left in budget $66.00"))
        }
    }

    @Test func whatTheOwnerDroppedStaysOffOtherBuiltInPages() throws {
        var files = ["content/own.md": "---\nperiod: 2020\n---\n" + block("cashflow")]
        for page in ["cashflow", "income", "months"] {
            files["content/\(page).md"] = "---\ndraft: true\n---"
        }
        #expect(try household().built().contains("777"))
        let site = try household(files)
        #expect(try !site.built().contains("777"))
        #expect(site.exists("public/budget.html") && !site.exists("public/budget"))
    }

    @Test(arguments: ["", "each: category\n"])
    func aPartOfTheRowsHasNoBudgetFigure(each: String) throws {
        let site = try household([
            "content/a.md": "---\n\(each)predicate: amount < 5\n---\n"
                + block("summary", "figures: [budget]")
        ])
        let text = try site.built(each.isEmpty ? "a.html" : "a/food.html")
        #expect(text.contains("Spent $3.00") && !text.contains("Left in budget"))
    }

    @Test func aRunningTotalLinesUpWithTheSummaryInPaydayMonths() throws {
        let rows = ["2024-11-25 5 Shop Food", "2024-12-01 900 Rent Home", "2024-12-31 7 Shop Food"]
        let page =
            "---\nperiod: latest month\nmonthStarts: 25\n---\n"
            + block("summary", "compare: previous")
            + block("chart", "by: day", "cumulative: true", "compare: previous")
        let site = try Sandbox(sql: Sandbox.table(rows), files: ["content/index.md": page])
        #expect(try site.built().contains("$2.00 more than"))
        #expect(
            try site.read("public/index.html").contains(
                #/data-label="Dec 31[^"]*" data-earlier="\$5.00"/#))
    }

    @Test func thePageForWrongAddressesSaysNothingOfTheSite() throws {
        let site = try Sandbox.small([
            "expense-site.yml": "title: Zqtitle\nbuiltInPages: false",
            "content/zqpage.md": "Zqtext",
        ])
        try site.run("build")
        let page = try site.read("public/404.html")
        #expect(page.contains("Page not found") && !page.lowercased().contains("zq"))
    }

    @Test(arguments: ["static/404.html", "public/404.html", "content/404.md"])
    func theOwnersPageForWrongAddressesStays(path: String) throws {
        let site = try Sandbox.small()
        try site.write("Lost?", to: path)
        try site.run("build")
        #expect(try site.read("public/404.html").contains("Lost?"))
    }
}
