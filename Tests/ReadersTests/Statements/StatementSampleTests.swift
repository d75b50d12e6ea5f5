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
        let first: String?
        let last: String?
        let flags: String?
        /// Other readings that are as fair.
        let or: [Reading]?
    }

    private struct Reading: Decodable {
        let rows: Int?
        let first: String?
        let last: String?
    }

    @Test(arguments: ["statements", "harder-statements"])
    func everyRealStatementGivesItsRowsAndDates(set: String) throws {
        let folder = Repository.samples / set
        let samples = try JSONDecoder().decode(
            [Sample].self, from: Data((folder / "expected.json").read()))
        try #require(!samples.isEmpty)
        // A file without flags that settle its question may be refused.
        for sample in samples where sample.flags != "" {
            let site = try Sandbox()
            try site.write((folder / sample.file).read(), to: sample.file)
            let flags = "--account A --currency \(sample.currency) \(sample.flags ?? "")"
            try site.paste("import \(sample.file) \(flags)")
            let found = try site.answer(
                to: "SELECT count(*) || ' ' || min(date) || ' ' || max(date) FROM expenses")
            let fair = ([Reading(rows: nil, first: nil, last: nil)] + (sample.or ?? [])).map {
                "\($0.rows ?? sample.rows) \($0.first ?? sample.first ?? "") \($0.last ?? sample.last ?? "")"
            }
            #expect(fair.contains(found), "\(sample.file)")
        }
    }
}
