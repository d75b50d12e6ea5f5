import Support
import Testing

/// What a path does by its names alone.
struct PathTests {
    @Test(arguments: [
        ("a//b/./c/", "/site/a/b/c"), ("/etc", "/etc"), ("../x", "/site/../x"), ("", "/site"),
    ])
    func joins(other: String, joined: String) {
        #expect((Path("/site") / other).string == joined)
    }

    @Test func aSlashBeforeAnAccentStillSeparates() {
        #expect(Path("/a/\u{301}b").components == ["a", "\u{301}b"])
    }

    @Test(arguments: [("/a/b", "/a"), ("/", "/"), ("/a/..", "/a/../..")])
    func hasAParent(path: String, parent: String) {
        #expect(Path(path).parent.string == parent)
    }

    @Test(arguments: [
        ("/a/b/c", "c", "c"), ("/a/b", ".", "."), ("/a/bc", "../bc", "/a/bc"), ("/", "../..", "/"),
    ])
    func isSeenFromAFolder(path: String, relative: String, shown: String) {
        #expect(Path(path).relative(to: Path("/a/b")) == relative)
        #expect(Path(path).shown(from: Path("/a/b")) == shown)
    }

    @Test func aNameGivesAMediaType() {
        #expect("scan.2025.PDF".mediaType == "application/pdf")
        #expect("notes.xyz".mediaType == "application/octet-stream")
    }
}
