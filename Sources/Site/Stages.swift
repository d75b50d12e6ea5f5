import Synchronization

/// Records how long each stage of the work takes, and which one is under way.
package final class Stages: Sendable {
    private let state = Mutex<(current: String?, finished: [(name: String, time: Duration)])>(
        (nil, []))

    package init() {}

    package var current: String? { state.withLock { $0.current } }
    package var finished: [(name: String, time: Duration)] { state.withLock { $0.finished } }

    package func run<Result>(_ name: String, _ work: () throws -> Result) rethrows -> Result {
        let start = ContinuousClock.now
        state.withLock { $0.current = name }
        defer { state.withLock { $0.finished.append((name, ContinuousClock.now - start)) } }
        return try work()
    }
}
