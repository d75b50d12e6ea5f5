import Testing

@testable import TestSupport

/// Inference sees every row and field. None that `publish` withholds may show through it.
struct InferenceLeakTests {
    private func published(_ publish: String) throws -> String {
        let site = try Sandbox(
            sql: """
                CREATE TABLE t (date, amount, name, category, notes, tags);
                INSERT INTO t VALUES
                    ('2025-03-01', 5, 'GREY PLOVER COFFEE ZQLONGER', 'Zqlabel', NULL, 'private'),
                    ('2025-03-02', 6, 'SQ *GREY PLOVER COFFEE ZQ', NULL, NULL, NULL),
                    ('2025-03-03', 7, 'PAYPAL EUROPE', NULL, 'Ihr Einkauf bei Zqshop', NULL),
                    ('2025-03-04', 8, 'SQ *ZQNAME 0412', NULL, NULL, NULL),
                    ('2025-03-05', 9, 'Qqq', NULL, 'dental', NULL),
                    ('2025-03-06', 9, 'Www', 'Pets', NULL, 'private'),
                    ('2025-03-07', 9, 'Www', NULL, NULL, NULL)
                """, files: ["expense-site.yml": "infer: true\npublish: \(publish)"])
        try site.run("build")
        return try site.contents().map { $0 + String(decoding: $1, as: UTF8.self) }.joined()
            .lowercased()
    }

    @Test func anExcludedRowLendsNoSpellingOrCategory() throws {
        let whole = try published("{encrypt: false}")
        #expect(whole.contains(#/zqlonger[^\n]*class="field-category [^"]*inferred"/#))
        let site = try published("{predicate: \"NOT 'private' IN tags\"}")
        #expect(site.contains("grey plover coffee zq"))
        #expect(!site.contains("zqlonger"))
        #expect(!site.contains("zqlabel"))
        #expect(!site.contains("categories/pets"))
    }

    @Test func hiddenNotesNameNoMerchant() throws {
        #expect(try published("{hide: [tags]}").contains(">zqshop<"))
        #expect(try !published("{hide: [notes]}").contains("zqshop"))
    }

    @Test func hiddenNotesGiveNoCategory() throws {
        #expect(try published("{hide: [tags]}").contains("categories/health"))
        #expect(try !published("{hide: [notes]}").contains("categories/health"))
    }

    @Test func textThatARuleReplacesIsNotLent() throws {
        let rules =
            "{encrypt: false}\nrules: [{if: amount == 7, set: {notes: null}}, {if: amount == 5, set: {name: Cafe}}]"
        let site = try published(rules)
        #expect(!site.contains("zqshop"))
        #expect(!site.contains("zqlonger"))
    }

    @Test(arguments: ["name", "merchant"])
    func nameAndMerchantAreHiddenTogether(field: String) throws {
        let site = try published("{hide: [\(field)]}")
        #expect(!site.contains("zqname"))
        #expect(!site.contains("plover"))
    }

    @Test func aSourcesOwnMerchantColumnWinsAndStaysOffTheBuiltInPages() throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE t (date, amount, name, merchant, inferred);
                INSERT INTO t VALUES ('2025-03-01', 5, 'ALDI 0099', 'Zqown', 'Zqmine')
                """, files: ["expense-site.yml": "infer: true"])
        #expect(
            try site.query("merchant == 'Zqown' AND inferred == 'Zqmine'").all.map(\.category) == [
                "Groceries"
            ])
        try site.run("build")
        #expect(try site.text(of: "payees.html").contains("ALDI 0099"))
        #expect(
            try !site.contents().values.contains {
                String(decoding: $0, as: UTF8.self).contains("Zq")
            })
    }
}
