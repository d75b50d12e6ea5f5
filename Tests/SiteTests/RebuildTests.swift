import Support
import Testing

@testable import TestSupport

/// A build that starts from the one before must give what a fresh build would.
struct RebuildTests {
    private static let ownMarch = "---\nnav: false\n---\nMy own March"

    @Test func aDeletedPageGivesWayToTheGeneratedOne() throws {
        let sandbox = try Sandbox.small(["content/months/2025-03.md": Self.ownMarch])
        let builder = MemoryBuilder(sandbox)
        #expect(try builder.build()["months/2025-03.html"]?.contains("My own March") == true)

        try (sandbox.folder / "content/months/2025-03.md").remove()
        let rebuilt = try builder.build()
        #expect(rebuilt["months/2025-03.html"]?.contains("<h1>March 2025</h1>") == true)
        #expect(try rebuilt == MemoryBuilder(sandbox).build())
    }

    @Test func anUnchangedPageIsNotRenderedAgain() throws {
        let builder = MemoryBuilder(try Sandbox.small())
        let first = try builder.build()
        #expect(builder.renderedRowCount == 9)
        #expect(try builder.build() == first)
        #expect(builder.renderedRowCount == 0)
    }

    @Test func anySequenceOfEditsGivesTheSameAsAFreshBuild() throws {
        let versions: [String: [String?]] = [
            "content/p.md": [
                "---\neach: month\n---", "---\neach: month\n---\n" + block("summary"),
            ],
            "content/p/2025-03.md": [
                nil, Self.ownMarch, "---\nnav: false\n---\n" + block("expenses"),
            ],
            "content/index.md": ["---\ntitle: A\n---\n" + block("table", "by: month"), "Prose"],
            "content/narrow.md": [nil, "---\nwithin: p/2025-03.html\nnav: false\n---"],
            "static/custom.css": [nil, "a {}"],
            "templates/blocks/summary.mustache": [nil, "{{total}}"],
        ]
        let sandbox = try Sandbox.small([
            "expense-site.yml": "builtInPages: false", "content/p.md": "---\neach: month\n---",
        ])
        let builder = MemoryBuilder(sandbox)
        var random = SeededRandom(seed: 3)
        for step in 0..<30 {
            let path = random.pick(versions.keys.sorted())
            try (sandbox.folder / path).remove()
            if let text = random.pick(versions[path] ?? [nil]) { try sandbox.write(text, to: path) }
            let isSame = try builder.build() == MemoryBuilder(sandbox).build()
            #expect(isSame, "step \(step) changed \(path)")
        }
    }
}
