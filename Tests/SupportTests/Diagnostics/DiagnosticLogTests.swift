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

    @Test func aFailureIsLoggedOnce() {
        let log = DiagnosticLog()
        log.report(Diagnostic("bad"))
        let result: Int? = log.attempt { throw Diagnostic("bad") }
        log.report(error: ReportedFailure())
        #expect(result == nil)
        #expect(log.text() == "error: bad\n")
    }

    @Test func theTextIsInOrderOfSeverityAndThenOfPlace() {
        let first = SourceFile(name: "a.md", text: "xy")
        let second = SourceFile(name: "b.md", text: "z")
        let log = DiagnosticLog()
        log.report(Diagnostic("four", at: second.whole))
        log.report(Diagnostic("three", at: first.span(1..<2)))
        log.report(Diagnostic("two", at: first.span(0..<1)))
        log.report(Diagnostic("one"))
        log.warn("careful")
        log.advise("consider")

        let headings = log.text().split(separator: "\n").filter { !$0.hasPrefix(" ") }
        #expect(
            headings == [
                "advice: consider", "warning: careful", "error: one", "a.md:1:1: error: two",
                "a.md:1:2: error: three", "b.md:1:1: error: four",
            ])
        #expect(log.text(includingAdvice: false).hasPrefix("warning: careful\n"))
    }

    @Test func messagesPastTheLimitAreCounted() {
        let log = DiagnosticLog()
        for number in 1...23 { log.warn("number \(number)") }
        #expect(log.text().hasSuffix("warning: number 20\n… and 3 more\n"))
    }
}
