import Testing

@testable import TestSupport

struct LanguageTests {
    private func site(_ settings: String) throws -> Sandbox {
        try Sandbox(
            sql: Sandbox.table(["2025-03-02 1250.5 Rewe Groceries", "2025-03-03 4 Kiosk nil"]),
            files: [
                "expense-site.yml": settings,
                "content/food.md": "---\npredicate: category == 'Groceries'\n---",
            ])
    }

    @Test func addressesAndPredicatesStayTheSame() throws {
        let (german, english) = (try site("language: de"), try site(""))
        let text = try german.built("food.html")
        #expect(
            text.contains("Lebensmittel") && text.contains("1.250,50") && text.contains("März 2025")
        )
        try english.run("build")
        #expect(try Set(german.contents().keys) == Set(english.contents().keys))
        #expect(try german.read("public/index.html").contains("<html lang=\"de"))
        #expect(
            try german.run("query", "TRUEPREDICATE", "--format", "json").output
                == english.run("query", "TRUEPREDICATE", "--format", "json").output)
    }

    @Test func aLocaleKeepsItsNumbers() throws {
        #expect(try site("language: de\nlocale: en_US").built().contains("$1,254.50"))
    }

    @Test func wordsReplaceTheCataloguesAndStayText() throws {
        let site = try site(
            "words: {spent: Gone <b>, Overview: Home, category: {Groceries: Larder}, filter.search: Find}"
        )
        let text = try site.built()
        #expect(text.contains("Larder") && text.hasPrefix("Home"))
        #expect(try site.read("public/index.html").contains("Gone &lt;b&gt;"))
        #expect(try site.read("public/expenses.html").contains("placeholder=\"Find\""))
    }

    @Test(arguments: [
        ("language: ge", "expense-site.yml:1:11"), ("words: {spnet: x}", "'spent'"),
        ("words: {amountLeft: '{rest} left'}", "it has {left}"),
    ])
    func aMistakeIsNamed(settings: String, message: String) throws {
        #expect(try site(settings).failure("build").contains(message))
    }

    @Test func initSetsTheLanguage() throws {
        let site = try Sandbox.small()
        try site.run("init", "--language", "ja")
        #expect(try site.read("expense-site.yml").contains("language: ja"))
        #expect(try site.built().contains("支出"))
    }
}
