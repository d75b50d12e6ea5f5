import Publishing
import Support
import Testing

@testable import TestSupport

struct RollbackTests {
    /// A staged file that has gone cannot be put in place, just as if its folder were read-only.
    @Test(arguments: ["a.html", "m", "new", "z.html"])
    func aFailureAmongTheReplacementsLeavesTheLastSite(lostFile: String) throws {
        let site = try Sandbox()
        let folder = site.folder / "public"
        _ = try OutputFolder.replace(folder, named: "public", owner: "me") { output in
            for path in ["a.html", "gone/b.html", "m", "z.html"] { try output.write([1], to: path) }
        }
        let before = try site.contents()
        #expect(throws: Diagnostic.self) {
            try OutputFolder.replace(folder, named: "public", owner: "me") { output in
                for path in ["a.html", "m/c.html", "new/d.html", "z.html"] {
                    try output.write([2], to: path)
                }
                try (folder / ".expense-site-staging/site/\(lostFile)").remove()
            }
        }
        #expect(try site.contents() == before)
        #expect(!site.exists("public/new"))
    }

    @Test func theLaterOfTwoFilesAtOnePathWins() throws {
        let site = try Sandbox()
        _ = try OutputFolder.replace(site.folder / "public", named: "public", owner: "me") {
            output in
            for byte: UInt8 in [1, 2] { try output.write([byte], to: "new/a.png") }
        }
        #expect(try site.contents()["new/a.png"] == [2])
    }
}
