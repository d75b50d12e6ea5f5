import Publishing
import Support
import Testing

@testable import TestSupport

struct RollbackTests {
    /// A staged file that has gone cannot be put in place, just as if its folder were read-only.
    @Test(arguments: 1...4)
    func aFailureAmongTheReplacementsLeavesTheLastSite(lostFile: Int) throws {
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
                try (folder / ".expense-site-staging/\(lostFile)").remove()
            }
        }
        #expect(try site.contents() == before)
        #expect(!site.exists("public/new"))
    }
}
