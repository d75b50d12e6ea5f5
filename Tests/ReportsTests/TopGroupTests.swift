import Support
import Testing

@testable import TestSupport

struct TopGroupTests {
    /// Few distinct amounts make many ties at the edge of the top.
    @Test(arguments: ["total desc", "total asc", "count desc"])
    func theTopGroupsAreTheFirstOfAll(order: String) throws {
        var random = SeededRandom(seed: 7)
        let rows = (0..<200).map { _ in
            "2025-03-01 \(Int.random(in: 1...4, using: &random)) Shop\(Int.random(in: 100..<190, using: &random)) Food"
        }
        func names(_ keys: String) throws -> [Substring] {
            let site = try Sandbox(
                sql: Sandbox.table(rows),
                files: [
                    "expense-site.yml": "builtInPages: false",
                    "content/index.md": block("table", "by: name", "sort: \(order)", keys),
                ])
            return try site.built().split(separator: " ").filter { $0.hasPrefix("Shop") }
        }
        let all = try names("")
        #expect(all.count > 50)
        #expect(try names("top: 7") == Array(all.prefix(7)))
    }
}
