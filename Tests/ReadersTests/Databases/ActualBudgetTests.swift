import Support
import Testing

@testable import TestSupport

@Suite struct ActualBudgetTests {
    private let site: Sandbox

    init() throws { site = try Sandbox(sql: Repository.fixture("actual.sql")) }

    @Test func countsRowsAsActualMeansThem() throws {
        #expect(
            try site.everyRow() == [
                "2025-01-01 12.00 Shop Usual:Food expense",
                "2025-01-02 30.00 Shop Usual:Food expense",
                "2025-01-03 -5.00 Shop Usual:Food expense",
                "2025-01-04 900.00 nil Income:Pay income",
                "2025-01-05 50.00 Savings nil transfer", "2025-01-06 70.00 Loan Usual:Food expense",
            ])
    }

    @Test func yenAreStoredAsHundredths() throws {
        try site.execute("INSERT INTO preferences VALUES ('defaultCurrencyCode', 'JPY')")
        let result = try site.query()
        #expect(result.currency == "JPY" && result.total == "107")
    }

    @Test func opensAnExportedZip() throws {
        let database = try (site.folder / "expenses.sqlite").read()
        try site.write(zipFile(holding: database, named: "db.sqlite"), to: "export.zip")
        #expect(try site.query("--database", "export.zip").total == "107.00")
        try site.write(zipFile(holding: database, named: "other.txt"), to: "export.zip")
        #expect(
            try site.failure("query", "--database", "export.zip").contains("holds no db.sqlite"))
    }

    /// A zip file of one entry, not compressed.
    private func zipFile(holding bytes: [UInt8], named name: String) -> [UInt8] {
        func number(_ value: Int, _ width: Int) -> [UInt8] {
            (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
        }
        var checksum = UInt32.max
        for byte in bytes {
            checksum ^= UInt32(byte)
            for _ in 0..<8 { checksum = (checksum >> 1) ^ (checksum & 1 == 1 ? 0xEDB8_8320 : 0) }
        }
        let size = number(bytes.count, 4)
        let facts = [
            number(20, 2), number(0, 8), number(Int(~checksum), 4), size, size,
            number(name.utf8.count, 4),
        ]
        .flatMap(\.self)
        let entry = [number(0x0403_4B50, 4), facts, Array(name.utf8), bytes].flatMap(\.self)
        let directory = [
            number(0x0201_4B50, 4), number(20, 2), facts, number(0, 14), Array(name.utf8),
        ].flatMap(\.self)
        let end = [
            number(0x0605_4B50, 8), number(1, 2), number(1, 2), number(directory.count, 4),
            number(entry.count, 6),
        ]
        return entry + directory + end.flatMap(\.self)
    }
}
