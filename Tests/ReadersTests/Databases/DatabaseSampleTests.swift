import Foundation
import Support
import Testing

@testable import TestSupport

@Suite(.needsSamples) struct DatabaseSampleTests {
    private static let folder = Repository.samples / "databases"

    @Test func everySampleGivesItsTotalsAndStaysAsItWas() throws {
        let listing = try JSONSerialization.jsonObject(
            with: Data((Self.folder / "expected.json").read()))
        let cases = try #require(listing as? [[String: Any]])
        #expect(!cases.isEmpty)
        for test in cases {
            let (site, name) = (try Sandbox(), try #require(test["file"] as? String))
            let files = [name, name + "-wal"].filter { (Self.folder / $0).exists }
            for file in files { try site.write((Self.folder / file).read(), to: file) }
            let settings = try JSONSerialization.data(
                withJSONObject: test["settings"] ?? [String: String](),
                options: .withoutEscapingSlashes)
            try site.write(Array(settings), to: "expense-site.yml")

            let months = try site.query("--database", name, "--by", "month")
            #expect(
                months.totals.filter { Double($0.value) != 0 } == test["byMonth"]
                    as? [String: String], "\(name)")
            if let total = test["total"] as? String { #expect(months.total == total, "\(name)") }
            if let currency = test["currency"] as? String {
                #expect(months.currency == currency, "\(name)")
            }
            let categories = try site.query("--database", name, "--by", "category", "--depth", "1")
                .totals
            for (key, total) in try #require(test["byTopCategory"] as? [String: String]) {
                #expect(categories[key] == total, "\(name)")
            }
            for file in files {
                #expect(try (site.folder / file).read() == (Self.folder / file).read(), "\(file)")
            }
        }
    }
}
