import Foundation
import Support
import Testing

@testable import TestSupport

/// Whatever goes wrong around the program, nothing is lost, nothing traps, and the message names
/// the cause.
@Suite struct FaultTests {
    private static let change =
        "UPDATE expenses SET category = 'Moved:' || id, date = date(date, '-' || id || ' months')"

    /// A kill comes after a number of the build's own steps rather than a time, so that each lands
    /// inside it.
    @Test func theBuildAfterAKillRepairsTheSite() throws {
        let reference = try Sandbox.small()
        try reference.execute(Self.change)
        try reference.run("build")
        var killed = 0
        for steps in [0, 5, 20, 40, 55, 60, 65, 70] {
            let site = try Sandbox.small(["public/CNAME": "ours"])
            try site.run("build")
            try site.execute(Self.change)
            let build = try site.start(["build"])
            let staging = site.folder / "public/.expense-site-staging"
            var seen: Set<String> = []
            // Past the number of files there are, this waits for the staged ones to start moving
            // into place.
            while build.messages.isEmpty, seen.count <= steps,
                case let now = Set((try? staging.children()) ?? []),
                now.isSuperset(of: seen)
            {
                seen = now
            }
            build.send(SIGKILL)
            if build.finish().status == 128 + SIGKILL { killed += 1 }
            try site.run("build")
            var expected = try reference.contents()
            expected["CNAME"] = Array("ours".utf8)
            #expect(try site.contents() == expected)
        }
        #expect(killed > 0)
    }

    @Test func aFullDiskLeavesTheLastSite() throws {
        let site = try Sandbox.small()
        try site.run("build")
        let before = try site.contents()
        try site.execute(Self.change)
        let outcome = try site.attempt(["build"], shell: "ulimit -f 8")
        #expect(outcome.status == 1)
        #expect(outcome.messages.contains("cannot write") && outcome.messages.contains("too large"))
        #expect(try site.contents() == before)
    }

    @Test func twoBuildsAtOnceLeaveOneWholeSite() throws {
        let site = try Sandbox.small()
        let days = ["2025-01-20", "2025-03-15"]
        let alone = try days.map { day in
            let other = try Sandbox.small()
            try other.run("build", "--today", day)
            return try other.contents()
        }
        let builds = try (days + days).map { try site.start(["build", "--today", $0]) }
        #expect(builds.map { $0.finish().status } == [0, 0, 0, 0])
        #expect(alone.contains(try site.contents()))
    }

    @Test(arguments: [50, 4200, 6000])
    func aCutOffDatabaseIsNamed(length: Int) throws {
        let site = try Sandbox.small()
        try site.write((site.folder / "expenses.sqlite").read(upTo: length), to: "expenses.sqlite")
        #expect(try site.failure("build").contains("expenses.sqlite is damaged or cut off"))
    }

    @Test func oddBytesInNamesStayText() throws {
        let site = try Sandbox.small(["content/payee.md": "---\neach: name\n---"])
        try site.execute(
            """
            UPDATE expenses SET name = CAST(x'41ff42' AS TEXT), category = CAST(x'c3' AS TEXT)
                WHERE id = 1;
            UPDATE expenses SET name = 'a' || char(0) || 'b' WHERE id = 2;
            UPDATE expenses SET name = char(27) || '[2J' || char(155) || char(8238), category = NULL
                WHERE id = 3;
            """)
        try site.run("build")
        #expect(
            try site.contents().values.allSatisfy {
                String(validating: $0, as: UTF8.self) != nil && !$0.contains(0) && !$0.contains(27)
            })
        #expect(try site.query("id < 3", "--sort", "id").all.map(\.name) == ["A\u{FFFD}B", "a\0b"])
        let printed =
            try site.run("query").output + site.run("query", "--format", "json").output
            + site.run("check").messages
        #expect(!printed.unicodeScalars.contains { [0, 27, 155].contains($0.value) })
    }

    @Test func symbolicLinksLeadNowhereElse() throws {
        let site = try Sandbox.small([
            "secret.txt": "private", "elsewhere/kept.txt": "kept",
            "content/a.md": "[file](leak.txt)",
        ])
        try #require(symlink("../secret.txt", site.folder.string + "/content/leak.txt") == 0)
        try #require(symlink(".", site.folder.string + "/content/loop") == 0)
        #expect(try site.failure("build").contains("behind a symbolic link"))

        try site.write("No link.", to: "content/a.md")
        try site.run("build")
        try (site.folder / "public/months").remove()
        try #require(symlink("../elsewhere", site.folder.string + "/public/months") == 0)
        #expect(try site.failure("build").contains("public/months is a symbolic link"))
        #expect(try site.contents(of: "elsewhere").keys.sorted() == ["kept.txt"])
    }

    @Test func aClosedPipeEndsAQueryQuietly() throws {
        let site = try Sandbox.small()
        let outcome = try site.attempt(["query"], shell: "mkfifo pipe && exec 3<>pipe >pipe 3<&-")
        #expect(outcome.status == 0 && outcome.messages.isEmpty && outcome.output.isEmpty)
    }
}
