import Support
import Testing

@testable import TestSupport

/// What is left out is not worked out, so it cannot fail.
struct SkipEmptyTests {
    private static let tooManyDays = "period: 1950..2100\npredicate: amount > 99999\nby: day"

    @Test(arguments: ["chart", "cashflow"])
    func anEmptyBlockIsLeftOut(name: String) throws {
        let site = try Sandbox.small([
            "content/a.md": "Before\n\n" + block(name, Self.tooManyDays + "\nskipEmpty: true")
        ])
        let text = try site.built("a.html")
        #expect(text.contains("Before") && !text.contains("By day"))
    }

    @Test(arguments: ["chart", "cashflow"])
    func anEmptyPageIsLeftOut(name: String) throws {
        let site = try Sandbox.small([
            "content/a.md": "---\nskipEmpty: true\n---\n" + block(name, Self.tooManyDays)
        ])
        try site.run("build")
        #expect(!(site.folder / "public/a.html").exists)
    }
}
