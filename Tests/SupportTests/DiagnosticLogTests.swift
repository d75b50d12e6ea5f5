import Support
import Testing

struct DiagnosticLogTests {
    @Test func everyFailureIsLoggedBeforeTheWorkFails() {
        let log = DiagnosticLog()
        #expect(throws: ReportedFailure.self) {
            try log.attemptAll([1, 2, 3]) { number in
                if number != 2 { throw Diagnostic("bad \(number)") }
            }
        }
        #expect(log.diagnostics.map(\.message) == ["bad 1", "bad 3"])
    }

    @Test func workFailsByItsOwnErrorsAlone() throws {
        let log = DiagnosticLog()
        log.report(Diagnostic("earlier"))
        try log.failingOnErrors { $0.warn("a warning") }
        #expect(throws: ReportedFailure.self) {
            try log.failingOnErrors { $0.report(Diagnostic("own")) }
        }
        #expect(log.diagnostics.map(\.message) == ["earlier", "a warning", "own"])
    }
}
