import Foundation
import Support
import Testing

@testable import TestSupport

struct InterruptedImportTests {
    private static let count = 2000
    private static let command = ["import", "statement.csv", "--account", "A"]

    private let site: Sandbox

    init() throws {
        site = try Sandbox()
        try site.run("add", "1", "Cash")
        try site.writeStatement((1...Self.count).map { "2025-03-03,Shop \($0 % 50),-\($0).00" })
    }

    /// The program reads first, since it must cope with whatever the interruption left behind.
    private func expectAllOrNothing(at location: SourceLocation = #_sourceLocation) throws {
        let count = try site.query("--by", "year", at: location).count
        #expect([1, Self.count + 1].contains(count), sourceLocation: location)
        try site.run(Self.command, at: location)
        #expect(
            try site.answer(to: "SELECT count(*) FROM expenses") == String(Self.count + 1),
            sourceLocation: location)
        #expect(try site.answer(to: "PRAGMA integrity_check") == "ok", sourceLocation: location)
    }

    @Test(arguments: [0, 1, 5, 20, 60])
    func aKillLeavesAllOrNothing(millisecondsIntoWriting: UInt32) throws {
        let program = try site.start(Self.command)
        while !site.exists("expenses.sqlite-journal"), program.output.isEmpty,
            program.messages.isEmpty
        { usleep(500) }
        usleep(millisecondsIntoWriting * 1000)
        program.send(SIGKILL)
        _ = program.finish()
        try expectAllOrNothing()
    }

    /// Unless it is ignored, the limit's signal kills the program in the middle of a write.
    @Test(arguments: [8, 90, 200], [":", "trap '' XFSZ"])
    func aFullDiskLeavesNothing(blocks: Int, signal: String) throws {
        let outcome = try site.attempt(
            Self.command, shell: "ulimit -c 0 && \(signal) && ulimit -f \(blocks)")
        #expect(outcome.status != 0)
        if signal != ":" {
            #expect(outcome.status == 1 && outcome.messages.contains("expenses.sqlite"))
        }
        #expect(try site.query().count == 1)
        try expectAllOrNothing()
    }

    @Test(arguments: [true, false])
    func twoImportsAtOnceAddEachRowOnce(storeExists: Bool) throws {
        if !storeExists { try (site.folder / "expenses.sqlite").remove() }
        let outcomes = try [site.start(Self.command), site.start(Self.command)].map { $0.finish() }
        #expect(outcomes.map(\.status) == [0, 0], "\(outcomes.map(\.messages))")
        #expect(
            try site.answer(to: "SELECT count(*) FROM expenses WHERE account = 'A'")
                == String(Self.count))
    }
}
