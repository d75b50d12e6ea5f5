import Foundation
import Testing

@testable import TestSupport

@Suite struct WrittenFileTests {
    private static let page =
        "---\npredicate: name == 'Café Müller'\n---\n<{{total}}>\n" + block("table", "by: month")
    private static let windowsPage = page.replacing("\n", with: "\r\n")

    private static let savedPages: [[UInt8]] = [
        Array(("\u{FEFF}" + windowsPage).utf8), Array(("\n \n" + page).utf8),
        [0xFF, 0xFE] + windowsPage.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
        Array(page.decomposedStringWithCanonicalMapping.utf8),
    ]

    @Test(arguments: savedPages)
    func aPageWorksHoweverItWasSaved(bytes: [UInt8]) throws {
        let site = try Sandbox.withPage("")
        try site.write(bytes, to: "content/index.md")
        #expect(try site.built().contains("<$4.50> By month"))
    }

    @Test(arguments: [
        (
            page.unicodeScalars.map { UInt8($0.value) },
            "index.md:2:24: error: this file is not UTF-8"
        ),
        (Array("———\ntitle: A\n".utf8), "three plain hyphens"),
        (Array("---\ntitle: A\n".utf8), "never closed"),
        (Array("---\n\u{FEFF}titel: A\n---\n".utf8), "index.md:2:2: error: there is no key"),
    ])
    func anUnreadablePageIsExplained(bytes: [UInt8], phrase: String) throws {
        let site = try Sandbox.withPage("")
        try site.write(bytes, to: "content/index.md")
        #expect(try site.failure("build").contains(phrase))
    }

    @Test func settingsExtendOthersWhosePathsStayTheirOwn() throws {
        let site = try Sandbox.small([
            "base.yml": """
            database: expenses.sqlite
            currency: EUR
            rules: [{if: id > 1, set: {kind: transfer}}]
            """,
            "other/site.yml": "extends: ../base.yml\ncurrency: GBP",
        ])
        let result = try site.query("--config", "other/site.yml")
        #expect(result.currency == "GBP" && result.ids == [1])
        #expect(try site.query("--config", "other/site.yml", "--currency", "CHF").currency == "CHF")
        try site.write("extends: other/site.yml", to: "base.yml")
        #expect(try site.failure("query", "--config", "base.yml").contains("in a circle"))
    }
}
