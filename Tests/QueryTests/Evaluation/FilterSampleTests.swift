import Foundation
import Ledger
import Support
import Testing

@testable import TestSupport

@Suite(.needsSamples) struct FilterSampleTests {
    private struct Case: Decodable {
        let predicate: String
        let ids: [Int]
    }

    private struct SampleRow: Decodable {
        let id: Int
        let date: String?
        let amount: Double
        let name: String?
        let categoryName: String?
        let isBusiness: Bool
        let notes: String?

        var entry: TestRows.Entry {
            TestRows.Entry(
                day: TestRows.day(date ?? ""), cents: Int((amount * 100).rounded()),
                name: name?.precomposedStringWithCanonicalMapping, category: categoryName,
                notes: notes, isBusiness: isBusiness)
        }
    }

    private func load<Item: Decodable>(_ type: Item.Type, from name: String) throws -> [Item] {
        let bytes = try (Repository.samples / "predicates" / name).read()
        return try JSONDecoder().decode([Item].self, from: Data(bytes))
    }

    @Test func everyCaseSelectsItsRows() throws {
        let samples = try load(SampleRow.self, from: "rows.json")
        let inLedgerOrder = samples.sorted { $0.entry.day < $1.entry.day }
        let rows = TestRows(inLedgerOrder.map(\.entry))
        let cases = try load(Case.self, from: "cases.json")
        #expect(cases.count == 150)
        for test in cases {
            let ids = try rows.select(test.predicate).map { inLedgerOrder[$0].id }
            #expect(ids.sorted() == test.ids, "\(test.predicate)")
        }
    }
}
