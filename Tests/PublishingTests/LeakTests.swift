import Foundation
import Support
import Testing

@testable import TestSupport

/// Searches every byte that is published for words that must not be there.
struct LeakTests {
    /// Keys under `publish`, and the marks that they remove.
    struct Setting {
        let keys: String
        let removed: Set<String>
    }

    private static let predicate = "predicate: NOT category UNDER 'zqhealth'"
    private static let hide = "hide: [note, Account, tags, method]"
    private static let open = Setting(keys: "", removed: [])
    private static let restrictions = [
        Setting(keys: predicate, removed: Sandbox.excludedMarks),
        Setting(keys: hide, removed: Sandbox.fieldMarks),
        Setting(
            keys: "\(predicate), \(hide)",
            removed: Sandbox.excludedMarks.union(Sandbox.fieldMarks)),
        Setting(keys: "encrypt: true", removed: Sandbox.openMarks),
        Setting(keys: "\(predicate), \(hide), encrypt: true", removed: Sandbox.openMarks),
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

    @Test(arguments: [open] + restrictions)
    func aSiteHoldsExactlyWhatIsPublished(setting: Setting) throws {
        let site = try site(setting.keys)
        try site.run("build")
        #expect(try site.marks() == Sandbox.openMarks.subtracting(setting.removed))
        #expect(try site.brokenLinks().isEmpty)

        let filesThatNameTheDisk = try site.contents().filter { _, bytes in
            String(decoding: bytes, as: UTF8.self).range(of: site.folder.name) != nil
        }
        #expect(filesThatNameTheDisk.keys.sorted() == [])
    }

    @Test(arguments: restrictions)
    func nothingStaysFromAnOpenBuild(setting: Setting) throws {
        let site = try site(Self.open.keys)
        try site.run("build")
        try (site.folder / "content/fields.md").remove()
        try site.publish(setting.keys)
        let messages = try site.run("build").messages
        #expect(try site.marks().isDisjoint(with: setting.removed))
        #expect(messages.contains("git history") == setting.keys.contains("encrypt"))
    }

    @Test(arguments: [open] + restrictions)
    func anExportHoldsItsOwnPageAlone(setting: Setting) throws {
        let site = try Sandbox.marked(publish: setting.keys)
        try (site.folder / "mail").createFolder()
        try site.run("export", "report", "--output", "mail/page.html")

        let onThisPage: Set = [
            "clinic", "health", "diagnosis", "note", "grocer", "title", "filename", "receipt",
        ]
        let onOtherPagesAlone: Set = ["other", "budget", "tagged"]
        let published = Sandbox.openMarks.subtracting(setting.removed)
        let marks = try site.marks(in: "mail")
        #expect(marks.isSuperset(of: onThisPage.intersection(published)))
        #expect(marks.isSubset(of: published.subtracting(onOtherPagesAlone)))
    }

    @Test func aNameTakenFromTheNotesIsHiddenWithThem() throws {
        let table = try Sandbox(
            sql: """
                CREATE TABLE expenses (date, amount, notes);
                INSERT INTO expenses VALUES ('2025-03-01', 5, 'zqnote')
                """)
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
