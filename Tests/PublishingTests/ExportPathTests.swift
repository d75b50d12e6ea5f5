import Testing

@testable import TestSupport

struct ExportPathTests {
    @Test(arguments: ["payees", "payees.html", "content/payees.md", "public/payees.html"])
    func aPageMayBeNamedAsTheShellCompletesIt(name: String) throws {
        let site = try Sandbox.small()
        try site.run("export", name, "--output", "one.html")
        #expect(try site.read("one.html").contains("<h1>Payees</h1>"))
    }
}
