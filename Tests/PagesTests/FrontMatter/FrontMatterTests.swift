import Support
import Testing

@testable import Pages
@testable import TestSupport

struct FrontMatterTests {
    @Test(arguments: [
        ("---\ntitle: A\n---\nText", "title: A\n", "Text"),
        ("\n\n---\ntitle: A\n...\n", "title: A\n", ""),
        ("---\ntitle: |\n  ---\n---", "title: |\n  ---\n", ""),
        ("Text\n---\nMore", "", "Text\n---\nMore"),
    ])
    func aPageIsCutAtItsFences(page: String, yaml: String, body: String) throws {
        let file = SourceFile(name: "a.md", text: page)
        let frontMatter = try FrontMatter(of: file, keys: ["title"], log: DiagnosticLog())
        #expect(frontMatter.yaml.text == yaml)
        #expect(frontMatter.body.text == body)
    }

    @Test func oneReadingReportsEveryFaultWithItsPlace() {
        let page =
            "---\nlimit: none\n---\n{{>foot}}\n```chart\ntype: pie\n```\n```budget\nby: day\n```"
        let messages = complaint { log in
            _ = try PageDefinition(name: "a", file: SourceFile(name: "a.md", text: page), log: log)
        }
        #expect(
            messages.split(separator: "\n").filter { $0.hasPrefix("a.md") } == [
                "a.md:2:8: error: 'none' is not a whole number of 1 or more",
                "a.md:4:1: error: there is no partial '_foot.md'",
                "a.md:6:7: error: there is no type of chart 'pie'",
                "a.md:9:1: error: there is no key 'by'",
            ])
    }
}
