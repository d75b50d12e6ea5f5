import Foundation
import Synchronization

/// The outcome of the latest build, for which readers can wait to change.
final class PreviewState: Sendable {
    struct Snapshot: Sendable {
        /// Differs for every build, those of an earlier run on the same port included.
        let version = UUID().uuidString
        let outcome: PreviewOutcome
    }

    private let state: Mutex<(snapshot: Snapshot, isClosed: Bool)>
    private let changed = NSCondition()

    init(_ outcome: PreviewOutcome) {
        state = Mutex((Snapshot(outcome: outcome), false))
    }

    var current: Snapshot { state.withLock { $0.snapshot } }

    func publish(_ outcome: PreviewOutcome) {
        state.withLock { $0.snapshot = Snapshot(outcome: outcome) }
        changed.withLock(changed.broadcast)
    }

    /// Releases everyone who waits, so that the server can stop.
    func close() {
        state.withLock { $0.isClosed = true }
        changed.withLock(changed.broadcast)
    }

    /// The first build that is not `version`, or the same one after some seconds.
    func snapshot(after version: String?) -> Snapshot {
        let deadline = Date(timeIntervalSinceNow: 20)
        changed.withLock {
            while state.withLock({ $0.snapshot.version == version && !$0.isClosed }),
                changed.wait(until: deadline)
            {}
        }
        return current
    }
}
