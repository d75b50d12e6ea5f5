import Bookkeeping
import Ledger
import Testing

@testable import TestSupport

struct KindTests {
    private typealias Entry = TestRows.Entry

    private static let today = TestRows.today

    private func books(_ entries: [Entry], rules: [Rule] = []) throws -> Books {
        try Bookkeeper(rules: rules).books(from: TestRows(entries).ledger)
    }

    @Test func moneyInIsARefundWhereItsCategoryNetsToMoneyOut() throws {
        let books = try books([
            Entry(cents: 5000, category: "Café"), Entry(cents: -2000, category: "CAFE"),
            Entry(cents: -90000, category: "Pay"),
            Entry(cents: 99999, category: "Pay", kind: .transfer),
            Entry(cents: 700, category: "Even"), Entry(cents: -700, category: "Even"),
        ])
        #expect(
            books.ledger.texts(of: .kind) == [
                "expense", "expense", "income", "transfer", "expense", "expense",
            ])
        #expect(books.ledger.amounts == [5000, -2000, 90000, 99999, 700, -700])
        #expect(
            books.ledger.texts(of: .originalAmount) == ["50", "-20", "900", "999.99", "7", "-7"])
        #expect(
            books.remarks == ["money in with no kind was taken as 2 refunds and 1 row of income"])
    }

    /// Each follows payments to the inn from account A: 20.00 120 days ago, and 10.00 today.
    private static let receipts: [(Entry, Kind)] = [
        (Entry(day: today, cents: -3000, name: "INN", account: "A"), .expense),
        (Entry(day: today, cents: -3001, name: "Inn", account: "A"), .income),
        (Entry(day: today + 1, cents: -3000, name: "Inn", account: "A"), .income),
        (Entry(day: today + 1, cents: -1000, name: "Inn", account: "A"), .expense),
        (Entry(day: today, cents: -1000, name: "Inn", account: "B"), .expense),
        (Entry(day: today, cents: -999, name: "Inn", account: "B"), .income),
        (Entry(day: today, cents: -1000, name: "Hotel", account: "A"), .income),
    ]

    @Test(arguments: receipts)
    func withoutACategoryARefundNeedsAsMuchPaidLately(receipt: TestRows.Entry, kind: Kind) throws {
        let books = try books([
            Entry(day: Self.today - 120, cents: 2000, name: "Inn", account: "A"),
            Entry(day: Self.today, cents: 1000, name: "Inn", account: "A"), receipt,
        ])
        #expect(books.ledger.texts(of: .kind) == ["expense", "expense", kind.rawValue])
    }

    @Test func moneyInWithoutADateOrANameIsIncome() throws {
        let books = try books([
            Entry(cents: 500, name: "Inn"), Entry(cents: -500, name: "Inn"),
            Entry(day: Self.today, cents: 500), Entry(day: Self.today, cents: -500),
        ])
        #expect(books.ledger.texts(of: .kind) == ["expense", "income", "expense", "income"])
    }

    @Test func statedExpensesThatARuleMakesIncomeArePositiveEitherWay() throws {
        let books = try books(
            [
                Entry(cents: 500, kind: .expense), Entry(cents: -600, kind: .expense),
                Entry(cents: -700, kind: .income), Entry(cents: 800, kind: .income),
            ], rules: [Rule("TRUEPREDICATE", set: ["kind": "income"])])
        #expect(books.ledger.amounts == [500, 600, 700, -800])
        #expect(books.remarks == [])
    }

    @Test func aSiteTellsRefundsFromIncomeWhereMoneyGoesBothWays() throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE t (id, date, amount, name, category, account);
                INSERT INTO t VALUES
                    (1, '2024-01-01', -50, 'Shop', 'Clothes', 'A'),
                    (2, '2024-12-01', 20, 'Other', 'Clothes', 'A'),
                    (3, '2024-01-02', 900, 'Boss', 'Pay', 'A'),
                    (4, '2024-01-01', -30, 'Inn', NULL, 'A'),
                    (5, '2024-04-30', 30, 'Inn', NULL, 'A'),
                    (6, '2024-05-01', 30, 'Inn', NULL, 'A'),
                    (7, '2024-01-05', 30, 'Inn', NULL, 'B'),
                    (8, '2024-01-05', 31, 'Inn', NULL, 'A')
                """,
            files: ["expense-site.yml": "source: {spending: negative}\nbuiltInPages: false"])
        let expenses = try site.query("--sort", "id").all
        #expect(expenses.map(\.amount) == ["50.00", "-20.00", "30.00", "-30.00"])
        #expect(try site.query("--kind", "income", "--sort", "id").ids == [3, 6, 7, 8])
        #expect(try site.run("check").messages.contains("2 refunds and 4 rows of income"))
    }

    @Test func aSalaryNeverCancelsSpending() throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE t (date, amount, type);
                INSERT INTO t VALUES
                    ('2025-03-01', 40, 'Expense'), ('2025-03-02', 900, 'Income'),
                    ('2025-03-03', 5, 'refund')
                """)
        let totals = try site.query("--kind", "all", "--by", "kind").totals
        #expect(totals == ["expense": "35.00", "income": "900.00"])
    }
}
