import Foundation
import Testing

@testable import TestSupport

/// Each limit gives a refusal that names it. The program runs under caps on memory and processor
/// time, so a limit that came too late would kill it instead.
@Suite struct LimitTests {
    private static let caps = "ulimit -d 2000000 && ulimit -t 60"

    func refusal(_ site: Sandbox, _ arguments: String...) throws -> String {
        let outcome = try site.attempt(arguments, shell: Self.caps)
        #expect(outcome.status == 1, "\(outcome.messages.prefix(500))")
        return outcome.messages
    }

    private static func rows(_ count: Int) -> String {
        """
        CREATE TABLE expenses (date, amount, name);
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < \(count))
        INSERT INTO expenses SELECT '2025-03-01', 1, 'Shop ' || i FROM n;
        """
    }

    /// Nine levels of ten aliases each, which stand for ten billion values.
    private static var bomb: String {
        var yaml = "variables:\n  a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
        for level in 1...9 {
            let aliases = Array(repeating: "*a\(level - 1)", count: 10).joined(separator: ", ")
            yaml += "  a\(level): &a\(level) [\(aliases)]\n"
        }
        return yaml
    }

    private static let files: [String: (path: String, text: String, phrase: String)] = [
        "large page": ("content/a.md", String(repeating: "word ", count: 900_000), "limit of 4 MB"),
        "large template": (
            "templates/a.mustache", String(repeating: "word ", count: 900_000), "limit of 4 MB"
        ),
        "large settings": (
            "expense-site.yml", String(repeating: "# no\n", count: 900_000), "limit of 4 MB"
        ),
        "aliases": ("expense-site.yml", bomb, "limit of 200,000"),
        "deep YAML": (
            "expense-site.yml", "variables: " + String(repeating: "[", count: 50_000),
            "limit of 100 levels"
        ),
        "deep predicate": (
            "content/a.md", "---\npredicate: \(String(repeating: "NOT (", count: 50_000))\n---",
            "limit of 100 levels"
        ),
        "long sum": (
            "content/a.md",
            "---\npredicate: amount > 1\(String(repeating: " + 1", count: 50_000))\n---",
            "limit of 100 levels"
        ),
        "deep template": (
            "templates/page.mustache", String(repeating: "{{#page}}", count: 50_000),
            "limit of 100 levels"
        ),
        "endless template": ("templates/page.mustache", "{{>page}}", "limit of 100 levels"),
        "early period": ("content/a.md", "---\nperiod: past 900 years\n---", "before 1900"),
        "many groups": (
            "content/a.md", "```chart\nby: day\nperiod: 1900..2199\n```", "limit is 20,000"
        ),
        "slow pattern": (
            "content/a.md",
            "---\npredicate: \"'\(String(repeating: "a", count: 60))' MATCHES '(a+)+b'\"\n---",
            "limit of 1 second"
        ),
    ]

    @Test(arguments: files.keys.sorted())
    func refusesAFile(name: String) throws {
        let (path, text, phrase) = try #require(Self.files[name])
        #expect(
            try refusal(Sandbox.small([path: text, "content/index.md": ""]), "build").contains(
                phrase))
    }

    @Test(arguments: [
        ("('1899-12-31', 1)", "from 1900 to 2199"), ("('2200-01-01', 1)", "from 1900 to 2199"),
        ("('2025-01-01', 1e14)", "limit of 2^53"),
        ("('2025-01-01', 5e13), ('2025-01-02', 5e13)", "limit of 2^53"),
    ])
    func refusesRows(values: String, phrase: String) throws {
        let site = try Sandbox(
            sql: "CREATE TABLE expenses (date, amount); INSERT INTO expenses VALUES \(values)")
        #expect(try refusal(site, "query").contains(phrase))
    }

    @Test func refusesTooManyPagesAndGroups() throws {
        let site = try Sandbox(
            sql: Self.rows(20_001),
            files: [
                "expense-site.yml": "builtInPages: false", "content/a.md": "---\neach: name\n---",
            ])
        #expect(try refusal(site, "build").contains("20,001 pages, and the limit is 20,000"))
        #expect(
            try refusal(site, "query", "--by", "name").contains(
                "20,001 groups, and the limit is 20,000"))
    }

    @Test func refusesAQueryWithoutEnd() throws {
        let query = """
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i FROM n) \
            SELECT NULL AS date, i AS amount FROM n
            """
        let site = try Sandbox.small(["expense-site.yml": "source: {query: \"\(query)\"}"])
        #expect(try refusal(site, "query").contains("does a view or a query never end?"))
    }

    @Test func refusesALongChainOfSettings() throws {
        let chain = Dictionary(
            uniqueKeysWithValues: (0...150).map { ("\($0).yml", "extends: \($0 + 1).yml") })
        #expect(
            try refusal(Sandbox.small(chain), "build", "--config", "0.yml").contains(
                "limit of 100 levels"))
    }

    @Test func refusesAHugeStatement() throws {
        let site = try Sandbox(files: ["huge.csv": ""])
        try #require(truncate(site.folder.string + "/huge.csv", 257 << 20) == 0)
        #expect(
            try refusal(site, "import", "huge.csv", "--account", "Bank").contains("limit of 256 MB")
        )
    }

    @Test func refusesAZipThatSaysItIsHuge() throws {
        let name = Array("db.sqlite".utf8)
        let header: [UInt8] = [
            0x50, 0x4B, 3, 4, 20, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0x50,
            UInt8(name.count),
            0, 0, 0,
        ]
        let site = try Sandbox()
        try site.write(header + name + [3, 0], to: "bomb.zip")
        #expect(try refusal(site, "query", "--database", "bomb.zip").contains("limit of 1 GB"))
    }

    @Test func takesTwentyThousandAlternatives() throws {
        let terms = (1...10_000).flatMap { ["name == 'Shop \(2 * $0)'", "id == \(-$0)"] }.joined(
            separator: " OR ")
        let page = "---\npredicate: \(terms)\n---\n({{count}} rows)"
        let site = try Sandbox(
            sql: Self.rows(101),
            files: ["expense-site.yml": "builtInPages: false", "content/index.md": page])
        #expect(try site.attempt(["build"], shell: Self.caps).status == 0)
        #expect(try site.text(of: "index.html").contains("(50 rows)"))
    }

    @Test func takesANoteOfAMegabyte() throws {
        let site = try Sandbox.small()
        try site.execute(
            """
            UPDATE expenses SET notes = replace(hex(zeroblob(500000)), '00', 'é') || 'end'
            WHERE id = 7
            """)
        #expect(try site.attempt(["build"], shell: Self.caps).status == 0)
        #expect(try site.query("notes ENDSWITH[cd] 'eeend'").ids == [7])
        #expect(try site.read("public/expenses.html").contains("ééend"))
    }
}
