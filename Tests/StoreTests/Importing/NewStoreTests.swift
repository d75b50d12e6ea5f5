import Foundation
import Support
import Testing

@testable import TestSupport

/// A store appears whole with its first rows, or not at all.
@Suite struct NewStoreTests {
    private static let command = [
        "import", "statement.csv", "--account", "A", "--database", "data/2025/own.sqlite",
    ]
    private static let draft = ".expenses.sqlite-draft-1234"

    private let site: Sandbox

    init() throws {
        site = try Sandbox()
        try site.writeStatement((1...2000).map { "2025-03-03,Shop \($0 % 50),-\($0).00" })
    }

    private var entries: Set<String> {
        get throws { Set(try FileManager.default.contentsOfDirectory(atPath: site.folder.string)) }
    }

    @Test func itsFoldersAreMadeAndNoDraftStays() throws {
        let before = try entries
        try site.run(Self.command)
        #expect(try entries == before.union(["data"]))
        #expect(try site.contents(of: "data").keys.sorted() == ["2025/own.sqlite"])
    }

    @Test func aTrialAFaultAndAFullDiskLeaveNothing() throws {
        let before = try entries
        try site.run(Self.command + ["--dry-run"])
        #expect(try site.attempt(Self.command + ["--dates", "mdy", "--map", "x=y"]).status == 1)
        #expect(try site.attempt(Self.command, shell: "ulimit -c 0 && ulimit -f 200").status == 1)
        #expect(try entries == before)
    }

    @Test func theDraftOfAKilledCommandIsDropped() throws {
        try site.write("half a store", to: "\(Self.draft)/expenses.sqlite")
        try site.run("add", "1", "Cash")
        #expect(!site.exists(Self.draft))
        #expect(try site.query().lines == ["2025-03-15 1.00 Cash"])
    }

    @Test func itsPathMayLeadUpFromAMissingFolder() throws {
        try site.run("add", "1", "Cash", "--database", "missing/../own.sqlite")
        #expect(site.exists("own.sqlite"))
    }

    @Test func aSlowCommandThatLosesItsDraftStillStoresItsRows() throws {
        let slow = try site.start(["import", "statement.csv", "--account", "A"])
        while try !entries.contains(where: { $0.hasPrefix(".expenses") }), slow.output.isEmpty {
            usleep(200)
        }
        slow.send(SIGSTOP)
        let quick = try site.start(["add", "1", "Cash"])
        while !site.exists("expenses.sqlite") { usleep(200) }
        slow.send(SIGCONT)
        #expect([slow, quick].map { $0.finish().status } == [0, 0])
        #expect(try site.answer(to: "SELECT count(*) FROM expenses") == "2001")
    }

    @Test func anUnwritablePlaceIsNamed() throws {
        try site.write("a file", to: "data")
        let outcome = try site.attempt(Self.command)
        #expect(outcome.status == 1)
        #expect(outcome.messages.contains("data/2025/own.sqlite"), "\(outcome.messages)")
    }

    @Test(.enabled(if: getuid() == 0, "only root may give a folder any group"))
    func itGetsTheGroupOfItsFolder() throws {
        try site.write("", to: "data/2025/notes.txt")
        try FileManager.default.setAttributes(
            [.groupOwnerAccountID: 4321], ofItemAtPath: (site.folder / "data/2025").string)
        #expect(chmod((site.folder / "data/2025").string, 0o2770) == 0)
        try site.run(Self.command)
        let store = try FileManager.default.attributesOfItem(
            atPath: (site.folder / "data/2025/own.sqlite").string)
        #expect((store[.groupOwnerAccountID] as? NSNumber)?.intValue == 4321)
        #expect((store[.posixPermissions] as? NSNumber)?.intValue == 0o600)
    }
}
