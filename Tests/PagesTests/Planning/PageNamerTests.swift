import Ledger
import Reports
import Testing

@testable import Pages

struct PageNamerTests {
    private func paths(_ names: [String], by field: Field) throws -> [String] {
        try PageNamer(disguise: nil).paths(
            for: names.map { .value(.text($0)) }, by: .field(field), in: "p",
            calendar: SiteCalendar())
    }

    @Test(arguments: [
        ("Trader Joe's", "trader-joes"), ("  Gas / Electric! ", "gas-electric"), ("Café", "café"),
        ("食費", "食費"), ("..", ""),
    ])
    func aSlugKeepsLettersAndDigits(text: String, slug: String) {
        #expect(PageNamer.slug(text) == slug)
    }

    @Test func onlyACategorysLevelsBecomeFolders() throws {
        #expect(
            try paths(["Food", "Food:Coffee"], by: .category) == [
                "p/food.html", "p/food/coffee.html",
            ])
        #expect(try paths(["Food:Coffee"], by: .name) == ["p/food-coffee.html"])
    }

    @Test func namesThatWouldCollideOrAreReservedGetAFingerprint() throws {
        let paths = try paths(["Shop", "SHOP", "index", "Other shop"], by: .name)
        #expect(paths[0].wholeMatch(of: #/p/shop-[0-9a-f]{12}\.html/#) != nil)
        #expect(paths[1].wholeMatch(of: #/p/shop-[0-9a-f]{12}\.html/#) != nil)
        #expect(paths[0] != paths[1])
        #expect(paths[2].wholeMatch(of: #/p/index-[0-9a-f]{12}\.html/#) != nil)
        #expect(paths[3] == "p/other-shop.html")
    }
}
