import Ledger
import Readers
import Testing

@testable import CLI

@Suite struct HouseholdTests {
    /// The figures are SQLite's, over the store that the first release wrote for that day. It
    /// had no card bills and no savings account.
    @Test func theRowsOfADayNeverChange() throws {
        let rows = try rows(in: "USD").filter { $0.name != "Card bill" && $0.account != "Savings" }
        var amountsByID = 0
        var namesByID = 0
        for (id, row) in zip(1..., rows) {
            amountsByID += id * row.amount
            namesByID += id * (row.name?.unicodeScalars.count ?? 0)
        }
        #expect(rows.count == 2163)
        #expect(amountsByID == -4_403_305_043)
        #expect(namesByID == 27_465_575)
        #expect(rows.first?.day.iso == "2022-03-16")
        #expect(rows.last?.day.iso == "2025-03-15")
        #expect(rows.filter(\.isBusiness).count == 103)
        #expect(rows.compactMap(\.notes).count == 121)
        #expect(rows.flatMap(\.tags).count == 24)
        #expect(rows.compactMap { $0.original?.minorUnits }.reduce(0, +) == 280_266)
    }

    @Test func everyTransferArrives() throws {
        let transfers = try rows(in: "USD").filter { $0.kind == .transfer }
        #expect(transfers.count == 4 * 36)
        #expect(transfers.map(\.amount).reduce(0, +) == 0)
    }

    @Test func aCurrencyWithThreeDecimalsHasTheSamePricesAndNoEuros() throws {
        let dinars = try rows(in: "KWD")
        let tenthsOfCents = try rows(in: "USD").map { $0.amount * 10 }
        #expect(dinars.map(\.amount) == tenthsOfCents)
        #expect(dinars.allSatisfy { $0.original == nil })
    }

    private func rows(in code: String) throws -> [StoredRow] {
        let today = try #require(Day(iso: "2025-03-15"))
        return Household(today: today, currency: try #require(Currency(code))).rows
    }
}
