import Foundation
import Support
import Testing

@testable import TestSupport

/// Real banks' files, each listed with what it must import to.
@Suite(.needsSamples) struct StatementSampleTests {
    private struct Sample: Decodable {
        let file: String
        let currency: String
        let rows: Int
        let first: String
        let last: String
        let flags: String?
    }

    @Test func everyRealStatementGivesItsRowsAndDates() throws {
        let folder = Repository.samples / "statements"
        let samples = try JSONDecoder().decode(
            [Sample].self, from: Data((folder / "expected.json").read()))
        try #require(!samples.isEmpty)
        for sample in samples {
            let site = try Sandbox()
            try site.write((folder / sample.file).read(), to: sample.file)
            let flags = "--account A --currency \(sample.currency) \(sample.flags ?? "")"
            try site.paste("import \(sample.file) \(flags)")
            let found = try site.answer(
                to: "SELECT count(*) || ' ' || min(date) || ' ' || max(date) FROM expenses")
            #expect(found == "\(sample.rows) \(sample.first) \(sample.last)", "\(sample.file)")
        }
    }
}
