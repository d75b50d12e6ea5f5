import Testing

@testable import Pages

struct LinkTargetTests {
    @Test(arguments: [
        ("2024.md#top", "tax/2024.html", "#top"),
        ("../index.MD", "index.html", ""),
        ("/notes/", "notes/index.html", ""),
        ("my%20bill.pdf?page=2#a", "tax/my bill.pdf", "?page=2#a"),
        ("100%.txt", "tax/100%.txt", ""),
        ("..", "index.html", ""),
        ("../../secret.txt", nil, ""),
    ])
    func aLinkIsSeenFromTheTopOfTheSite(link: String, path: String?, suffix: String) {
        let target = LinkTarget(link, from: "tax/2025")
        #expect(target.outputPath == path)
        #expect(target.suffix == suffix)
    }
}
