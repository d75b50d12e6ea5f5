import Synchronization

/// Collects the diagnostics of one run, from any thread, so that the run can report all of them
/// rather than the first.
package final class DiagnosticLog: Sendable {
    private struct Entries {
        var inOrder: [Diagnostic] = []
        var seen: Set<Diagnostic> = []
    }

    private let entries = Mutex(Entries())

    package init() {}

    /// In order of arrival.
    package var diagnostics: [Diagnostic] { entries.withLock { $0.inOrder } }

    // MARK: Reporting

    /// Adds a diagnostic, unless the same one is there already.
    package func report(_ diagnostic: Diagnostic) {
        entries.withLock { entries in
            let isNew = entries.seen.insert(diagnostic).inserted
            if isNew { entries.inOrder.append(diagnostic) }
        }
    }

    /// Adds any error but a `ReportedFailure`, whose reasons are here already.
    package func report(error: any Error) {
        guard !(error is ReportedFailure) else { return }
        report(error as? Diagnostic ?? Diagnostic("\(error)"))
    }

    /// Adds another log's diagnostics as if they had arrived before these.
    package func prepend(_ other: DiagnosticLog) {
        let earlier = other.diagnostics
        entries.withLock { entries in
            entries.inOrder = earlier.filter { !entries.seen.contains($0) } + entries.inOrder
            entries.seen.formUnion(earlier)
        }
    }

    package func warn(_ message: String, at span: SourceSpan? = nil, hint: String? = nil) {
        report(Diagnostic(message, at: span, hint: hint, severity: .warning))
    }

    package func advise(_ message: String, at span: SourceSpan? = nil, hint: String? = nil) {
        report(Diagnostic(message, at: span, hint: hint, severity: .advice))
    }

    // MARK: Going on after an error

    /// Runs `work`. If it throws, logs the error and returns nil so that the caller can go on to
    /// find more.
    @discardableResult
    package func attempt<Result>(_ work: () throws -> Result?) -> Result? {
        do {
            return try work()
        } catch {
            report(error: error)
            return nil
        }
    }

    /// Transforms every item, logging each failure so that one run reports them all. Throws a
    /// `ReportedFailure` if any failed.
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

    /// Runs work that logs its faults and goes on. Throws a `ReportedFailure` if it logged an
    /// error, whatever this log held before.
    package func failingOnErrors<Result>(
        _ work: (DiagnosticLog) throws -> Result
    ) throws -> Result {
        let own = DiagnosticLog()
        defer { own.diagnostics.forEach(report) }
        let result = try work(own)
        if own.diagnostics.contains(where: { $0.severity == .error }) { throw ReportedFailure() }
        return result
    }

    // MARK: Showing

    /// Everything logged, up to the limit for each severity. Errors come last, where the user looks
    /// first.
    package func text(includingAdvice: Bool = true) -> String {
        var messages = includingAdvice ? self.messages(of: .advice) : []
        messages += self.messages(of: .warning)
        messages += self.messages(of: .error)
        return messages.map { $0 + "\n" }.joined()
    }

    private func messages(of severity: Diagnostic.Severity) -> [String] {
        // Pages are checked on several threads, so the order of arrival means nothing.
        let all = diagnostics.filter { $0.severity == severity }.sorted(by: Self.isEarlierInSources)
        var messages = all.prefix(Limits.messages).map(\.description)
        let leftOut = all.count - messages.count
        if leftOut > 0 { messages.append("… and \(leftOut) more") }
        return messages
    }

    /// By file and then by place in it. Those with no position come first.
    private static func isEarlierInSources(_ left: Diagnostic, _ right: Diagnostic) -> Bool {
        guard let right = right.span else { return false }
        guard let left = left.span else { return true }
        if left.file.name != right.file.name { return left.file.name < right.file.name }
        return left.range.lowerBound < right.range.lowerBound
    }
}
