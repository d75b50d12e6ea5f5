import Testing

@testable import Readers

struct SQLiteTests {
    private static let pageSizes: [([UInt8], Int?)] = [
        ([0x02, 0], 512), ([0x10, 0], 4096), ([0, 1], 65_536), ([0, 0], nil), ([2], nil),
    ]

    @Test(arguments: pageSizes)
    func theHeaderGivesThePageSize(field: [UInt8], size: Int?) {
        #expect(SQLiteHeader(bytes: Array("SQLite format 3\0".utf8) + field).pageSize == size)
    }

    @Test func aQuoteInANameIsDoubledEvenUnderAnAccent() {
        #expect("a\"b\"\u{301}".sqlName == "\"a\"\"b\"\"\u{301}\"")
    }
}
