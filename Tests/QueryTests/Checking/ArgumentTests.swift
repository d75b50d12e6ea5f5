import Testing

@testable import TestSupport

/// Arguments and variables, as a page or the command line gives them.
struct ArgumentTests {
    private static let selections: [(String, String)] = [
        ("predicate: name == %@\narguments: [Trader Joe's]", "1 $86.30"),
        ("predicate: name == %@\narguments: [\"x' OR name != 'x\"]", "0 $0.00"),
        ("predicate: \"%K > %f AND id < %d\"\narguments: [amount, 45.5, 4]", "2 $2,400.00"),
        ("predicate: category IN %@\narguments: [[Office, 'Food:Coffee']]", "4 $34.75"),
        (
            """
            predicate: date BETWEEN %@ AND isBusiness == %@
            arguments: [[2025-02-20, 2025-03-05], yes]
            """, "2 $50.25"
        ),
        ("predicate: notes != %@ AND name != %@\narguments: [null, 007]", "3 $29.50"),
        ("predicate: category UNDER $basics AND amount < $most\nvariables: {most: 50}", "2 $9.75"),
        ("predicate: [amount > 5, amount < 50]", "3 $62.25"),
        (
            """
            predicate:
              any: [id == %d, {all: [isBusiness, {not: amount > %f}]}]
            arguments: [9, 0]
            """, "2 -$8.00"
        ),
    ]

    @Test(arguments: selections)
    func aPageSelects(frontMatter: String, figures: String) throws {
        let site = try Sandbox.withPage(
            frontMatter, "<{{count}} {{total}}>", settings: "variables: {basics: [Food, Home]}")
        #expect(try site.built().contains("<\(figures)>"))
    }

    @Test(arguments: [
        (
            "predicate: amount > %f\narguments: [5, 6]",
            "index.md:3:16: error: this argument is never used"
        ),
        (
            "predicate: amount > %@\narguments: [lots]",
            "index.md:3:13: error: 'lots' is not a number"
        ),
        ("predicate: id == %d\narguments: [1.5]", "index.md:2:18: error: %d takes a whole number"),
        ("predicate: {anny: [isBusiness]}", "did you mean 'any'?"),
        ("predicate: name == %@\narguments: [“Maple Court”]", "write: 'Maple Court'"),
    ])
    func aPageIsRefused(frontMatter: String, phrase: String) throws {
        #expect(try Sandbox.withPage(frontMatter).failure("build").contains(phrase))
    }

    @Test(arguments: ["#4", "---", " "])
    func anArgumentInWhichYAMLFindsNothingIsText(name: String) throws {
        let site = try Sandbox.small()
        try site.execute("UPDATE expenses SET name = '\(name)' WHERE id = 2")
        #expect(try site.query("name == %@", "--arg", name).ids == [2])
    }
}
