import Support
import Testing

@testable import Publishing

struct ManifestTests {
    private func read(_ json: String) throws -> Manifest {
        try Manifest(bytes: Array(json.utf8), named: "the list")
    }

    @Test func versionOneNeverChanges() throws {
        let manifest = Manifest(owner: "abc", files: ["b/c.html", "a.html"], salt: [1, 2, 3])
        let json = """
            {
              "files" : [
                "a.html",
                "b/c.html"
              ],
              "owner" : "abc",
              "salt" : "AQID",
              "version" : 1
            }

            """
        #expect(try String(decoding: manifest.bytes(), as: UTF8.self) == json)
        #expect(try read(json) == manifest)
    }

    @Test(arguments: ["", "/a", "../a", "a/../../b", "./a", "a//b", ".git/HEAD", ".expense-site"])
    func aPathThatNoBuildWritesIsDropped(path: String) throws {
        let manifest = try read(#"{"version": 1, "owner": "", "files": ["\#(path)", "a/b.html"]}"#)
        #expect(manifest.files == ["a/b.html"])
    }

    @Test(arguments: [
        (#"{"version": 2}"#, "the list was written by a newer version of expense-site"),
        (#"{"version": 1}"#, "the list is damaged, so there is no telling which files are yours"),
    ])
    func refuses(json: String, message: String) {
        let error = #expect(throws: Diagnostic.self) { try read(json) }
        #expect(error?.message == message)
    }
}
