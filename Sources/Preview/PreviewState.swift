import Foundation
import Synchronization

/// The latest build, which any thread may read, or wait on until it changes.
final class PreviewState: Sendable {
    struct Build: Sendable {
        /// Differs for every build, those of an earlier run on the same port included.
        let version = UUID().uuidString
        let outcome: PreviewOutcome
    }

    private struct Shared {
        var build: Build
        var isClosed = false
    }

    /// Shorter than the time after which the server drops an idle connection.
    private static let longestWait: TimeInterval = 20

    private let shared: Mutex<Shared>
    private let changed = NSCondition()

    init(_ outcome: PreviewOutcome) {
        shared = Mutex(Shared(build: Build(outcome: outcome)))
    }

    var latest: Build { shared.withLock { $0.build } }

    func publish(_ outcome: PreviewOutcome) {
        shared.withLock { $0.build = Build(outcome: outcome) }
        changed.withLock(changed.broadcast)
    }

    /// Releases everyone who waits, so that the server can stop.
    func close() {
        shared.withLock { $0.isClosed = true }
        changed.withLock(changed.broadcast)
    }

    /// Waits for a build that is not `version`. After some seconds it gives the same one.
    func build(after version: String?) -> Build {
        let deadline = Date(timeIntervalSinceNow: Self.longestWait)
        changed.withLock {
            while isStill(at: version) {
                guard changed.wait(until: deadline) else { break }
            }
        }
        return latest
    }

    private func isStill(at version: String?) -> Bool {
        shared.withLock { shared in shared.build.version == version && !shared.isClosed }
    }
}
