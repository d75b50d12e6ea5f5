import Support
import Testing

@testable import TestSupport

struct LeakTests {
    private static let predicate = "predicate: NOT category UNDER 'zqhealth'"
    private static let hide = "hide: [note, Account, tags, method]"
    /// Each setting, and the marks that it removes.
    private static let settings: [(String, Set<String>)] = [
        ("", []), (predicate, Sandbox.excludedMarks), (hide, Sandbox.fieldMarks),
        ("\(predicate), \(hide)", Sandbox.excludedMarks.union(Sandbox.fieldMarks)),
        ("encrypt: true", Sandbox.openMarks),
        ("\(predicate), \(hide), encrypt: true", Sandbox.openMarks),
    ]

    /// A page may name the source's own field only while that is not hidden.
    private func site(_ keys: String) throws -> Sandbox {
        let site = try Sandbox.marked(publish: keys)
        if !keys.contains("hide") {
            try site.write(
                block("expenses", "fields: [account, tags, method]"), to: "content/fields.md")
        }
        return site
    }

    @Test(arguments: settings) func aSiteHoldsExactlyWhatIsPublished(
        keys: String, removed: Set<String>
    ) throws {
        let site = try site(keys)
        try site.run("build")
        #expect(try site.marks() == Sandbox.openMarks.subtracting(removed))
        #expect(try site.brokenLinks().isEmpty)
        let place = site.folder.name
        #expect(
            try site.contents().allSatisfy {
                String(decoding: $1, as: UTF8.self).range(of: place) == nil
            })
    }

    @Test(arguments: settings.dropFirst()) func nothingStaysFromAnOpenBuild(
        keys: String, removed: Set<String>
    ) throws {
        let site = try site("")
        try site.run("build")
        try (site.folder / "content/fields.md").remove()
        try site.publish(keys)
        let messages = try site.run("build").messages
        #expect(try site.marks().isDisjoint(with: removed))
        #expect(messages.contains("git history") == keys.contains("encrypt"))
    }

    @Test(arguments: settings) func anExportHoldsItsOwnPageAlone(keys: String, removed: Set<String>)
        throws
    {
        let site = try Sandbox.marked(publish: keys)
        try (site.folder / "mail").createFolder()
        try site.run("export", "report", "--output", "mail/page.html")
        let marks = try site.marks(in: "mail")
        let own: Set = [
            "clinic", "health", "diagnosis", "note", "grocer", "title", "filename", "receipt",
        ]
        #expect(marks.isSuperset(of: own.subtracting(removed)))
        #expect(
            marks.isSubset(
                of: Sandbox.openMarks.subtracting(removed).subtracting([
                    "other", "budget", "tagged",
                ])))
    }

    @Test func aNameTakenFromTheNotesIsHiddenWithThem() throws {
        let table = try Sandbox(
            sql:
                "CREATE TABLE expenses (date, amount, notes); INSERT INTO expenses VALUES ('2025-03-01', 5, 'zqnote')"
        )
        let store = try Sandbox(files: [
            "bank.csv": "Date,Amount,Payee,Memo\n2025-03-01,-5,,zqnote\n2025-03-02,-6,Shop,"
        ])
        try store.run("import", "bank.csv", "--account", "Bank")
        for site in [table, store] {
            try site.run("build")
            #expect(try site.marks() == ["note"])
            try site.write("publish: {hide: [notes]}", to: "expense-site.yml")
            try site.run("build")
            #expect(try site.marks().isEmpty)
        }
    }
}
