import Synchronization

/// Thrown when the reasons for a failure are already in the log.
package struct ReportedFailure: Error {
    package init() {}
}

/// Collects the diagnostics of one run, so that it can report all of them rather than the first.
package final class DiagnosticLog: Sendable {

    private let entries = Mutex<(ordered: [Diagnostic], seen: Set<Diagnostic>)>(([], []))

    package init() {}

    package var diagnostics: [Diagnostic] { entries.withLock { $0.ordered } }
    package var hasErrors: Bool { diagnostics.contains { $0.severity == .error } }

    /// Adds a diagnostic, unless the same one is there already.
    package func report(_ diagnostic: Diagnostic) {
        entries.withLock {
            if $0.seen.insert(diagnostic).inserted { $0.ordered.append(diagnostic) }
        }
    }

    package func report(error: any Error) {
        guard !(error is ReportedFailure) else { return }
        report(error as? Diagnostic ?? Diagnostic("\(error)"))
    }

    package func warn(_ message: String, at span: SourceSpan? = nil, hint: String? = nil) {
        report(Diagnostic(message, at: span, hint: hint, severity: .warning))
    }

    package func advise(_ message: String, at span: SourceSpan? = nil, hint: String? = nil) {
        report(Diagnostic(message, at: span, hint: hint, severity: .advice))
    }

    /// Runs `work`. If it throws, logs the error and returns nil so that the caller can go on to find more.
    @discardableResult
    package func attempt<Result>(_ work: () throws -> Result?) -> Result? {
        do {
            return try work()
        } catch {
            report(error: error)
            return nil
        }
    }

    /// Transforms every item, logging each failure so that one run reports them all. Throws if any failed.
    package func attemptAll<Item, Result>(
        _ items: some Sequence<Item>, _ transform: (Item) throws -> Result
    ) throws -> [Result] {
        var results: [Result] = []
        var hasFailed = false
        for item in items {
            do {
                results.append(try transform(item))
            } catch {
                report(error: error)
                hasFailed = true
            }
        }
        if hasFailed { throw ReportedFailure() }
        return results
    }

    /// Runs work that logs its faults and goes on. Throws if it logged an error, whatever this log held before.
    package func failingOnErrors<Result>(_ work: (DiagnosticLog) throws -> Result) throws -> Result
    {
        let own = DiagnosticLog()
        defer { own.diagnostics.forEach(report) }
        let result = try work(own)
        guard !own.hasErrors else { throw ReportedFailure() }
        return result
    }

    package func stopIfFailed() throws {
        if hasErrors { throw ReportedFailure() }
    }

    /// Everything logged, errors last, with at most 20 of each severity.
    package func text(includingAdvice: Bool = true) -> String {
        let severities: [Diagnostic.Severity] =
            (includingAdvice ? [.advice] : []) + [.warning, .error]
        return severities.flatMap { severity in
            // Pages are checked on several threads, so the order of arrival means nothing.
            let all = diagnostics.filter { $0.severity == severity }.sorted {
                place(of: $0) < place(of: $1)
            }
            let more = all.count - Limits.messages
            return all.prefix(Limits.messages).map(\.description)
                + (more > 0 ? ["… and \(more) more"] : [])
        }
        .map { $0 + "\n" }.joined()
    }

    private func place(of diagnostic: Diagnostic) -> (file: String, offset: Int) {
        (diagnostic.span?.file.name ?? "", diagnostic.span?.range.lowerBound ?? 0)
    }
}
