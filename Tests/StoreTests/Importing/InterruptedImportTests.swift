import Foundation
import Support
import Testing

@testable import TestSupport

@Suite struct InterruptedImportTests {
    private static let rowCount = 2000
    private static let command = ["import", "statement.csv", "--account", "A"]

    private let site: Sandbox

    /// The store starts with one row of its own.
    init() throws {
        site = try Sandbox()
        try site.run("add", "1", "Cash")
        try site.writeStatement((1...Self.rowCount).map { "2025-03-03,Shop \($0 % 50),-\($0).00" })
    }

    @Test(arguments: [0, 1, 5, 20, 60])
    func aKillLeavesAllOrNothing(millisecondsIntoWriting: UInt32) throws {
        let program = try site.start(Self.command)
        waitUntilWritingOrDone(program)
        usleep(millisecondsIntoWriting * 1000)
        program.send(SIGKILL)
        _ = program.finish()
        try expectAllOrNothing()
    }

    /// The program ignores the limit's signal, whatever it inherits, and so sees an error.
    @Test(arguments: [8, 90, 200], [":", "trap '' XFSZ"])
    func aFullDiskLeavesNothing(blocks: Int, signalSetup: String) throws {
        let outcome = try site.attempt(
            Self.command, shell: "ulimit -c 0 && \(signalSetup) && ulimit -f \(blocks)")
        #expect(outcome.status == 1)
        #expect(outcome.messages.hasPrefix("error: "))
        #expect(outcome.messages.contains("expenses.sqlite"))
        #expect(try site.query().lines == ["2025-03-15 1.00 Cash"])
        try expectAllOrNothing()
    }

    @Test(arguments: [true, false])
    func twoImportsAtOnceAddEachRowOnce(storeExists: Bool) throws {
        if !storeExists { try (site.folder / "expenses.sqlite").remove() }
        let programs = try [site.start(Self.command), site.start(Self.command)]
        let outcomes = programs.map { $0.finish() }
        #expect(outcomes.map(\.status) == [0, 0], "\(outcomes.map(\.messages))")
        #expect(try site.answer(to: "SELECT rows_added FROM imports ORDER BY id") == "2000 0")
        #expect(try site.answer(to: "SELECT count(*) FROM expenses WHERE account = 'A'") == "2000")
    }

    private func waitUntilWritingOrDone(_ program: RunningProgram) {
        while !site.exists("expenses.sqlite-journal") {
            guard program.output.isEmpty, program.messages.isEmpty else { return }
            usleep(500)
        }
    }

    /// The program reads first, since it must cope with whatever the interruption left behind.
    private func expectAllOrNothing(at location: SourceLocation = #_sourceLocation) throws {
        let withEveryRow = Self.rowCount + 1
        let found = try site.query("--by", "year", at: location).count
        #expect(found == 1 || found == withEveryRow, sourceLocation: location)

        try site.run(Self.command, at: location)
        let stored = try site.answer(to: "SELECT count(*) FROM expenses")
        #expect(stored == String(withEveryRow), sourceLocation: location)
        #expect(try site.answer(to: "PRAGMA integrity_check") == "ok", sourceLocation: location)
    }
}
