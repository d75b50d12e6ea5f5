import Bookkeeping
import Ledger
import Support
import Testing

@testable import TestSupport

struct AdviceTests {
    private typealias Entry = TestRows.Entry

    private let today = TestRows.today
    private let log = DiagnosticLog()

    /// A rule renames every row, so advice that quoted any but the stored names would show.
    private func books(_ entries: Entry...) throws -> Books {
        let rule = try Rule("TRUEPREDICATE", set: ["name": "Renamed"])
        return try Bookkeeper(rules: [rule]).books(from: TestRows(entries).ledger, pinned: [:])
    }

    @Test func offersRulesForTheLargestUncategorizedPayees() throws {
        let books = try books(
            Entry(cents: 400, name: "Kiosk"), Entry(cents: 300, name: "Inn"),
            Entry(cents: 250, name: "Inn"), Entry(cents: 50),
            Entry(cents: 9000, name: "Shop", category: "Food"))
        DataAdvice(on: books, today: today, log: log).report()
        #expect(log.diagnostics.map(\.message) == ["4 expenses for 10.00 USD are uncategorized"])
        #expect(
            log.diagnostics.first?.hint == """
                expense-site review asks about each merchant, the largest first
                or add these rules to expense-site.yml with categories in place of 'Other':
                rules:
                  - if: name == %@    # 5.50 USD
                    arguments: ["Inn"]
                    set: {category: Other}
                  - if: name == %@    # 4.00 USD
                    arguments: ["Kiosk"]
                    set: {category: Other}
                """)
    }

    @Test func pointsOutLookalikeCategoriesAndTheDates() throws {
        let books = try books(
            Entry(day: today - 3, category: "Eating out"),
            Entry(day: today + 2, category: "eatingOut"))
        DataAdvice(on: books, today: today, log: log).report()
        #expect(
            log.diagnostics.map(\.message) == [
                "the categories 'Eating out' and 'eatingOut' differ only in case or spaces",
                "1 row lies in the future, up to 2025-03-17 (id )",
                "the newest row is from 2025-03-12, 3 days ago",
            ])
    }

    @Test func offersARuleForTransfersThatLeavesOutReferences() throws {
        let books = try books(
            Entry(day: today, cents: 5000, name: "STANDING SUM 8841", account: "Bank"),
            Entry(day: today, cents: -5000, name: "Thanks 12", account: "Card"))
        TransferAdvice(on: books, log: log).report(isChecking: false)
        #expect(
            log.diagnostics.map(\.message) == [
                "1 payment from one account to another may be counted as spending"
            ])
        #expect(
            log.diagnostics.first?.hint == """
                2025-03-15 50.00: 'STANDING SUM 8841' in Bank and 'Thanks 12' in Card
                if they are transfers, add this to expense-site.yml:
                rules:
                  - if:
                      any:
                        - 'name BEGINSWITH "STANDING SUM"'
                        - 'name == "Thanks 12"'
                    set: {kind: transfer}
                """)
    }

    @Test(arguments: [(-500, [String]()), (-501, ["refunds come to more than all spending"])])
    func warnsOnceRefundsPassSpending(refund: Int, messages: [String]) throws {
        let books = try books(
            Entry(cents: 500, kind: .expense), Entry(cents: refund, kind: .expense))
        RefundAdvice(on: books, log: log).report()
        #expect(log.diagnostics.map(\.message) == messages)
    }
}
