import Foundation
import Ledger
import Support
import Testing

@testable import TestSupport

@Suite(.needsSamples) struct PredicateSampleTests {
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

        var day: Day { date.flatMap(Day.init(iso:)) ?? .undated }
    }

    private func load<Item: Decodable>(_ name: String) throws -> [Item] {
        try JSONDecoder().decode(
            [Item].self, from: Data((Repository.samples / "predicates" / name).read()))
    }

    @Test func everyCaseSelectsItsRows() throws {
        let samples = (try load("rows.json") as [SampleRow]).sorted { $0.day < $1.day }
        let rows = TestRows(
            samples.map {
                TestRows.Entry(
                    day: $0.day, cents: Int(($0.amount * 100).rounded()),
                    name: $0.name?.precomposedStringWithCanonicalMapping,
                    category: $0.categoryName, notes: $0.notes, isBusiness: $0.isBusiness)
            })
        let cases: [Case] = try load("cases.json")
        #expect(cases.count == 150)
        for test in cases {
            #expect(
                try rows.select(test.predicate).map { samples[Int($0)].id }.sorted() == test.ids,
                "\(test.predicate)")
        }
    }
}
