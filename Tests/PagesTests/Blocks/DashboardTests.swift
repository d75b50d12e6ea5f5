import Testing

@testable import TestSupport

struct DashboardTests {
    private static let spending = [
        "2024-12-20 10 Films Fun", "2025-01-20 10 Films Fun", "2025-02-20 12 Films Fun",
        "2024-11-20 10 Films Fun",
        "2025-01-05 790 Market Food", "2025-02-05 2500 Garage Car", "2025-02-06 -12 Garage Car",
        "2025-03-02 250 Market Food", "2025-03-03 90 Garage Car", "2025-03-04 20 Baker Bread",
    ]

    @Test func cashFlowLeavesTransfersOut() throws {
        let others = [
            "2025-01-25 2000 Work Pay income", "2025-02-25 2000 Work Pay income",
            "2025-02-26 700 Bank Own transfer",
        ]
        let text = try Sandbox(sql: Sandbox.table(Self.spending + others)).built("cashflow.html")
        let expected = [
            "Net +$320.00 8.0% of income saved Income $4,000.00 Spending $3,680.00",
            "$2,000.00 $800.00 +$1,200.00 60.0%",
            "$2,000.00 $2,500.00 -$500.00 -25.0%", "$0.00 $360.00 -$360.00 –",
        ]
        for figures in expected {
            #expect(text.replacing("−", with: "-").contains(figures), "\(text)")
        }
    }

    @Test func headlinesLinkToTheirDetail() throws {
        let budgets = """
            budgets:
              - {category: Food, amount: 310}
              - {category: Car, amount: 60}
              - {category: Bread, amount: 99}
            """
        let site = try Sandbox(
            sql: Sandbox.table(Self.spending), files: ["expense-site.yml": budgets])
        let text = try site.built()
        let expected = [
            "Left in budget $109.00 of $469.00 for March 2025",
            "Still due $12.00 1 bill this month", "Against the usual month",
            "$250.00 of $310.00 · spending too fast",
            "Car $30.00 over",
            "From $10.00 to $12.00 monthly, since Feb 20, 2025", "Mar 20 Films $12.00",
        ]
        for figures in expected { #expect(text.contains(figures), "\(text)") }
        #expect(!text.contains("of $99.00"))
        // The menu has one link to each and a tab for the first. Every headline has another.
        let links = try site.links(in: "index.html")
        #expect(
            links.count { $0 == "budget.html" } == 4 && links.count { $0 == "recurring.html" } == 4)
    }

    @Test func whatHasNothingToSayIsLeftOut() throws {
        let site = try Sandbox(sql: Sandbox.table(["2025-03-02 250 Market Food"]))
        let text = try site.built()
        for title in ["Budgets to watch", "Price rises", "Due in the next"] {
            #expect(!text.contains(title))
        }
        for page in ["budget", "recurring", "cashflow"] {
            #expect(!site.exists("public/\(page).html"))
        }
    }
}
