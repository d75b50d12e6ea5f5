import Synchronization

/// Records how long each stage of the work takes, and which one is under way.
package final class Stages: Sendable {
    package struct Timing: Sendable {
        package let name: String
        package fileprivate(set) var time: Duration
    }

    private struct State {
        var current: String?
        var finished: [Timing] = []
    }

    private let state = Mutex(State())

    package init() {}

    package var current: String? { state.withLock { $0.current } }

    /// In the order in which they ran.
    package var finished: [Timing] { state.withLock { $0.finished } }

    /// Steps that follow each other under one name count as one stage.
    package func run<Result>(_ name: String, _ work: () throws -> Result) rethrows -> Result {
        let start = ContinuousClock.now
        state.withLock { $0.current = name }
        defer { record(name, took: ContinuousClock.now - start) }
        return try work()
    }

    private func record(_ name: String, took time: Duration) {
        state.withLock { state in
            if state.finished.last?.name == name {
                state.finished[state.finished.count - 1].time += time
            } else {
                state.finished.append(Timing(name: name, time: time))
            }
        }
    }
}
