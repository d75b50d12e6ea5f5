import Foundation
import Support
import Testing

@testable import Readers

/// A site in a temporary folder, worked on by the real program. The folder goes when this
/// object does.
final class Sandbox {
    /// How a run of the program ended.
    struct Outcome {
        let status: Int32
        /// Standard output.
        let output: String
        /// Standard error.
        let messages: String
    }

    let folder = Path(NSTemporaryDirectory()).resolved / "expense-site-test-\(UUID().uuidString)"
    /// Given to every command that names no day of its own.
    var today = "2025-03-15"
    /// The whole environment of every command, but for `PATH`.
    var variables = ["TZ": "UTC"]

    /// `sql` makes `expenses.sqlite`.
    init(sql: String? = nil, files: [String: String] = [:]) throws {
        try folder.createFolder()
        if let sql { try execute(sql) }
        for (path, text) in files { try write(text, to: path) }
    }

    /// A site over the nine rows of `Fixtures/small.sql`.
    static func small(_ files: [String: String] = [:]) throws -> Sandbox {
        try Sandbox(sql: Repository.fixture("small.sql"), files: files)
    }

    deinit {
        try? folder.remove()
    }

    // MARK: Files

    func execute(_ sql: String, in database: String = "expenses.sqlite") throws {
        try Connection(folder / database, access: .write).execute(sql)
    }

    func write(_ text: String, to path: String) throws { try write(Array(text.utf8), to: path) }

    /// Replaces whatever is at `path`, a folder included.
    func write(_ bytes: [UInt8], to path: String) throws {
        let file = folder / path
        try file.parent.createFolder()
        try file.remove()
        try file.create(bytes)
    }

    func read(_ path: String) throws -> String { try (folder / path).text() }
    func exists(_ path: String) -> Bool { (folder / path).exists }

    /// Every file below a folder, with its bytes.
    func contents(of path: String = "public") throws -> [String: [UInt8]] {
        let top = folder / path
        var contents: [String: [UInt8]] = [:]
        for file in try top.files(includingHidden: true) {
            contents[file] = try (top / file).read()
        }
        return contents
    }

    /// A built page as a reader sees it: its text from `<main>` on, with single spaces between the
    /// pieces.
    func text(of page: String) throws -> String {
        let html = try read("public/" + page)
        let fromMainTag = html.components(separatedBy: "<main").last ?? html
        let content = fromMainTag.drop { $0 != ">" }.dropFirst()

        var words: [Substring] = []
        for tagAndText in content.split(separator: "<") {
            let text = tagAndText.split(separator: ">", omittingEmptySubsequences: false).last ?? ""
            words += text.split { $0 == " " || $0 == "\n" }
        }
        return Self.unescaped(words.joined(separator: " "))
    }

    private static func unescaped(_ html: String) -> String {
        // The ampersand comes last, so that nothing is unescaped twice.
        let entities: KeyValuePairs = [
            "&lt;": "<", "&gt;": ">", "&quot;": "\"", "&#39;": "'", "&amp;": "&",
        ]
        var text = html
        for (entity, character) in entities { text.replace(entity, with: character) }
        return text
    }

    // MARK: Running the program

    /// Starts the program without waiting for it. `shell` runs first in the same shell, to set
    /// limits for example.
    func start(_ arguments: [String], shell: String = ":") throws -> RunningProgram {
        let dated = arguments + (arguments.contains("--today") ? [] : ["--today", today])
        return try RunningProgram(dated, in: folder, variables: variables, shell: shell)
    }

    /// Runs the program, however it ends.
    func attempt(_ arguments: [String], shell: String = ":") throws -> Outcome {
        try start(arguments, shell: shell).finish()
    }

    func attempt(_ arguments: String...) throws -> Outcome { try attempt(arguments) }

    /// Runs the program, which must succeed.
    @discardableResult
    func run(
        _ arguments: [String], at location: SourceLocation = #_sourceLocation
    ) throws -> Outcome {
        let outcome = try attempt(arguments)
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
        return outcome
    }

    @discardableResult
    func run(
        _ arguments: String..., at location: SourceLocation = #_sourceLocation
    ) throws -> Outcome {
        try run(arguments, at: location)
    }

    /// Runs the program, which must refuse with this exit code, and returns what it said.
    func failure(
        _ arguments: String..., status: Int32 = 1, at location: SourceLocation = #_sourceLocation
    ) throws -> String {
        let outcome = try attempt(arguments)
        #expect(outcome.status == status, "\(outcome.messages)", sourceLocation: location)
        return outcome.messages
    }

    /// Runs `query`, which must succeed, and reads its JSON.
    func query(
        _ arguments: String..., at location: SourceLocation = #_sourceLocation
    ) throws -> QueryResult {
        let output = try run(["query", "--format", "json"] + arguments, at: location).output
        return try JSONDecoder().decode(QueryResult.self, from: Data(output.utf8))
    }
}
