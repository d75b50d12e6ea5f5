import Support
import Testing

@testable import TestSupport

@Suite struct GnuCashXMLTests {
    private let site: Sandbox

    init() throws {
        site = try Sandbox(files: [
            "book.gnucash": Repository.fixture("gnucash.xml"),
            "expense-site.yml": "database: book.gnucash",
        ])
    }

    @Test(arguments: [":", "gzip book.gnucash; mv book.gnucash.gz book.gnucash"])
    func aBookOpensPlainOrPacked(packing: String) throws {
        _ = try site.attempt(["check"], shell: packing)
        #expect(try (site.folder / "book.gnucash").read().starts(with: [0x1F]) == (packing != ":"))
        #expect(
            try site.everyRow() == [
                "2025-01-10 12.50 Café & Co Food expense", "2025-02-10 80.00 Hotel Trip expense",
            ])
        #expect(try site.query("category == 'Food'").all.map(\.notes) == ["weekly"])
        #expect(try site.accounts() == ["Bank,cash,GBP,3,2025-01-10,2025-03-01,-93.50,"])
        #expect(try site.failure("add", "5", "Tea").contains("only ever read"))
    }

    @Test(arguments: [("</gnc-v2>", "", "is cut off"), ("1250/100", "12.50", "'12.50' near line")])
    func aDamagedBookIsRefused(text: String, damage: String, phrase: String) throws {
        try site.write(site.read("book.gnucash").replacing(text, with: damage), to: "book.gnucash")
        #expect(try site.failure("query").contains(phrase))
    }
}
