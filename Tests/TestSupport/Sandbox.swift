import Foundation
import Support
import Testing

@testable import Readers

/// A site in a temporary folder, worked on by the real program.
final class Sandbox {
    struct Outcome {
        let status: Int32
        let output: String
        let messages: String
    }

    let folder = Path(NSTemporaryDirectory()).resolved / "expense-site-test-\(UUID().uuidString)"
    /// Given to every command that names no day of its own.
    var today = "2025-03-15"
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

    func execute(_ sql: String, in database: String = "expenses.sqlite") throws {
        try Connection(folder / database, access: .write).execute(sql)
    }

    func write(_ text: String, to path: String) throws { try write(Array(text.utf8), to: path) }

    func write(_ bytes: [UInt8], to path: String) throws {
        try (folder / path).parent.createFolder()
        try (folder / path).remove()
        try (folder / path).create(bytes)
    }

    func read(_ path: String) throws -> String { try (folder / path).text() }
    func exists(_ path: String) -> Bool { (folder / path).exists }

    /// Every file below a folder, with its bytes.
    func contents(of path: String = "public") throws -> [String: [UInt8]] {
        let files = try (folder / path).files(includingHidden: true)
        return Dictionary(
            uniqueKeysWithValues: try files.map { ($0, try (folder / path / $0).read()) })
    }

    /// A built page as a reader sees it: its text, with single spaces between the pieces.
    func text(of page: String) throws -> String {
        let html = try read("public/" + page)
        let main = html.components(separatedBy: "<main").last?.drop { $0 != ">" }.dropFirst() ?? ""
        let pieces = main.split(separator: "<").map {
            $0.split(separator: ">", omittingEmptySubsequences: false).last ?? ""
        }
        let entities = [
            ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&"),
        ]
        let words = pieces.flatMap { $0.split { $0 == " " || $0 == "\n" } }.joined(separator: " ")
        return entities.reduce(words) { $0.replacing($1.0, with: $1.1) }
    }

    /// Starts the program without waiting for it. `shell` runs first in the same shell, to set limits for example.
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
    func run(_ arguments: [String], at location: SourceLocation = #_sourceLocation) throws
        -> Outcome
    {
        let outcome = try attempt(arguments)
        try #require(outcome.status == 0, "\(outcome.messages)", sourceLocation: location)
        return outcome
    }

    @discardableResult
    func run(_ arguments: String..., at location: SourceLocation = #_sourceLocation) throws
        -> Outcome
    {
        try run(arguments, at: location)
    }

    /// Runs the program, which must refuse with this exit code, and returns what it said.
    func failure(
        _ arguments: String..., status: Int32 = 1, at location: SourceLocation = #_sourceLocation
    ) throws
        -> String
    {
        let outcome = try attempt(arguments)
        #expect(outcome.status == status, "\(outcome.messages)", sourceLocation: location)
        return outcome.messages
    }

    func query(_ arguments: String..., at location: SourceLocation = #_sourceLocation) throws
        -> QueryResult
    {
        let output = try run(["query", "--format", "json"] + arguments, at: location).output
        return try JSONDecoder().decode(QueryResult.self, from: Data(output.utf8))
    }
}
