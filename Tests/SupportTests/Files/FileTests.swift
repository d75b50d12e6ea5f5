import Foundation
import Support
import Testing

/// What a path does on the disk.
final class FileTests {
    private let folder = Path(NSTemporaryDirectory()).resolved / "expense-site-test-\(UUID())"

    /// The folder holds `real/deep/file`, and `link`, which leads to `real/deep`.
    init() throws {
        try (folder / "real/deep").createFolder()
        try (folder / "real/deep/file").create([1, 2, 3])
        try link("link", to: "real/deep")
    }

    deinit {
        try? folder.remove()
    }

    private func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(
            atPath: (folder / name).string, withDestinationPath: target)
    }

    private func permissions(of path: Path) throws -> Int? {
        try FileManager.default.attributesOfItem(atPath: path.string)[.posixPermissions] as? Int
    }

    /// The message of the error, with `~` for the folder.
    private func refusal(of work: () throws -> Void) -> String? {
        let error = #expect(throws: Diagnostic.self, performing: work)
        return error?.message.replacing(folder.string, with: "~")
    }

    @Test func readsAllOrTheStart() throws {
        let bytes = (0..<100_000).map { UInt8($0 % 251) }
        try (folder / "long").create(bytes)
        try (folder / "empty").create([])
        #expect(try (folder / "long").read() == bytes)
        #expect(try (folder / "long").read(upTo: 2) == [0, 1])
        #expect(try (folder / "empty").read(upTo: 2) == [])
    }

    @Test func onlyAPlainFileIsRead() throws {
        try #require(mkfifo((folder / "pipe").string, 0o600) == 0)
        #expect(refusal { _ = try (folder / "pipe").read() } == "~/pipe is not a file")
        #expect(refusal { _ = try (folder / "real").read() } == "~/real is not a file")
    }

    @Test func aFailureGivesTheSystemsReason() {
        let missing = folder / "none"
        let file = folder / "link/file"
        #expect(
            refusal { _ = try missing.read() } == "cannot read ~/none: no such file or directory")
        #expect(refusal { _ = try file.children() } == "cannot list ~/link/file: not a directory")
        #expect(
            refusal { try file.createFolder() } == "cannot make the folder ~/link/file: file exists"
        )
        #expect(
            refusal { try (folder / "real").replace(with: []) }
                == "cannot write ~/real: is a directory")
    }

    @Test func aFailedWriteLeavesItsReasonInErrno() {
        let readOnly = open((folder / "link/file").string, O_RDONLY)
        defer { close(readOnly) }
        let isWritten = writeAll([1], to: readOnly)
        let reason = errno
        #expect(!isWritten)
        #expect(reason == EBADF)
    }

    @Test func creatingReplacesNothingAndFollowsNoLink() throws {
        try link("dangling", to: "target")
        for name in ["link/file", "dangling"] {
            let message = refusal { try (folder / name).create([9]) }
            #expect(message == "cannot write ~/\(name): file exists")
        }
        #expect(try (folder / "link/file").read() == [1, 2, 3])
        #expect(!(folder / "target").exists)
    }

    @Test func replacingFollowsNoLinkAndLeavesNoDraft() throws {
        try link("alias", to: "real/deep/file")
        try (folder / "alias").replace(with: [9])
        #expect(try (folder / "alias").read() == [9])
        #expect(try (folder / "real/deep/file").read() == [1, 2, 3])
        #expect(try folder.children() == ["alias", "link", "real"])
    }

    @Test func twoDotsAfterALinkLeadAboveItsTarget() throws {
        try (folder / "link/../new/file").replace(with: [9])
        #expect(try (folder / "real/new/file").read() == [9])
        #expect((folder / "link/../none/x").resolved == folder / "real/none/x")
        try (folder / "link/../new").remove()
        #expect(try (folder / "real").children() == ["deep"])
    }

    @Test func removingFollowsNoLink() throws {
        try (folder / "holder").createFolder()
        try link("holder/inner", to: "../real")
        for name in ["holder", "link", "none"] { try (folder / name).remove() }
        #expect(try folder.files() == ["real/deep/file"])
    }

    @Test func aListingEntersNoLinkAndSkipsHiddenNames() throws {
        try (folder / ".git/HEAD").replace(with: [])
        try (folder / "real.txt").create([])
        #expect(try folder.files() == ["link", "real/deep/file", "real.txt"])
        #expect(try folder.files(includingHidden: true).first == ".git/HEAD")
        #expect(try (folder / "none").files() == [])
    }

    @Test func privateFilesAndFoldersAreTheUsersAlone() throws {
        try (folder / "secret").create([], permissions: 0o600)
        #expect(try permissions(of: folder / "secret") == 0o600)

        let temporary = try Path.withTemporaryFolder { temporary in
            try (temporary / "file").create([])
            let permissions = try permissions(of: temporary)
            #expect(permissions == 0o700)
            return temporary
        }
        #expect(!temporary.exists)
    }
}
