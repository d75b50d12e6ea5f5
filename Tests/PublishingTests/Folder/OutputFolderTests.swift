import Foundation
import Support
import Testing

@testable import TestSupport

@Suite struct OutputFolderTests {
    private let site: Sandbox

    init() throws {
        site = try Sandbox.withPage("title: Home", "{{total}}")
        try site.write("Old", to: "content/old/page.md")
        try site.run("build")
    }

    /// Adds a path to the manifest, as if a build had written it.
    private func list(_ path: String) throws {
        let manifest = try site.read("public/.expense-site")
        try site.write(
            manifest.replacing("\"index.html\"", with: "\"index.html\", \"\(path)\""),
            to: "public/.expense-site")
    }

    @Test func theSameInputsGiveTheSameBytesAndRewriteNothing() throws {
        let first = try Sandbox.small()
        let second = try Sandbox.small()
        try first.run("build")
        try second.run("build")
        #expect(try first.contents() == second.contents())
        let before = (first.folder / "public/index.html").status()
        #expect(try first.run("build").messages.contains(" 0 files written"))
        #expect((first.folder / "public/index.html").status() == before)
    }

    @Test func staleFilesGoAndTheUsersOwnStay() throws {
        for path in ["public/CNAME", "public/.git/HEAD"] { try site.write("mine", to: path) }
        try (site.folder / "content/old").remove()
        try site.run("build")
        #expect(!site.exists("public/old"))
        #expect(site.exists("public/.nojekyll"))
        #expect(try site.read("public/CNAME") == "mine")
        #expect(try site.read("public/.git/HEAD") == "mine")
    }

    @Test func aFileThatNoBuildWroteIsNeverReplaced() throws {
        try site.write("mine", to: "public/new.html")
        try site.write("New", to: "content/new.md")
        let before = try site.contents()
        #expect(try site.failure("build").contains("public/new.html is in the way"))
        #expect(try site.contents() == before)
    }

    @Test func anEmptyFolderGivesWayToAPage() throws {
        try (site.folder / "public/new.html").createFolder()
        try site.write("Fresh", to: "content/new.md")
        #expect(try site.built("new.html").contains("Fresh"))
    }

    @Test func aListedPathIsNotFollowedOutOfTheFolder() throws {
        try site.write("mine", to: "elsewhere/a.txt")
        try FileManager.default.createSymbolicLink(
            atPath: (site.folder / "public/link").string, withDestinationPath: "../elsewhere")
        try list("link/a.txt")
        try list("../expenses.sqlite")
        try site.run("build")
        #expect(site.exists("elsewhere/a.txt") && site.exists("expenses.sqlite"))
    }

    @Test func aFailedBuildKeepsTheLastSite() throws {
        let before = try site.contents()
        try site.write("{{count}}", to: "content/index.md")
        try site.write("{{totl}}", to: "content/z.md")
        #expect(try site.failure("build").contains("content/z.md:1:1: error:"))
        #expect(try site.contents() == before)
    }

    @Test func aWriteThatFailsKeepsTheLastSite() throws {
        let before = try site.contents()
        try site.write(String(repeating: "long text ", count: 5000), to: "content/z.md")
        let outcome = try site.attempt(["build"], shell: "trap '' XFSZ && ulimit -f 16")
        #expect(outcome.status == 1)
        #expect(outcome.messages.contains(": file too large"))
        #expect(try site.contents() == before)
    }

    @Test func theNextBuildRepairsWhatAKilledOneLeft() throws {
        let before = try site.contents()
        for path in ["public/orphan.html", "public/.expense-site-staging/1", "public/index.html"] {
            try site.write("half", to: path)
        }
        try list("orphan.html")
        try site.run("build")
        #expect(try site.contents() == before)
    }

    @Test func twoBuildsAtOnceLeaveOneWholeSite() throws {
        let before = try site.contents()
        try (site.folder / "public").remove()
        let builds = [try site.start(["build"]), try site.start(["build"])]
        #expect(builds.map { $0.finish().status } == [0, 0])
        #expect(try site.contents() == before)
    }

    @Test func refusesTheSitesSourcesAndAnotherSitesFolder() throws {
        for folder in [".", "content"] {
            #expect(try site.failure("build", "--output", folder).contains("the site's sources"))
        }
        try site.write("extends: expense-site.yml", to: "other.yml")
        let messages = try site.failure("build", "--config", "other.yml")
        #expect(messages.contains("public holds a site that another settings file wrote"))
    }
}
