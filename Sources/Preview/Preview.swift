import Foundation
import Support

package enum PreviewOutcome: Sendable {
    case site([String: [UInt8]])
    /// The errors, as a terminal shows them.
    case failure(String)
}

/// Serves a site from memory, and builds it again whenever one of its sources changes.
package final class Preview {
    package static let defaultPort: UInt16 = 8000

    private let state: PreviewState
    private let server: HTTPServer

    /// Without a `port`, the default one, or any free one if that is taken.
    package init(showing outcome: PreviewOutcome, port: UInt16?) throws {
        state = PreviewState(outcome)
        let responder = PreviewResponder(state: state)
        let ports = port.map { [$0] } ?? Array(Self.defaultPort..<Self.defaultPort + 10) + [0]
        for port in ports {
            guard let server = HTTPServer(port: port, respond: { responder.respond(to: $0) }) else {
                continue
            }
            self.server = server
            return
        }
        throw Diagnostic(
            "cannot listen on port \(ports[0]), which is in use or not allowed",
            hint: "--port 0 takes any free port")
    }

    deinit {
        state.close()
    }

    package var url: String { "http://127.0.0.1:\(server.port)/" }

    /// Calls `rebuild` whenever the `watched` paths differ from `stamps`, until `stop` is signalled.
    /// Files are polled, which works on every system and however an editor saves.
    package func watch(
        _ watched: () -> [Path], since stamps: FileStamps, until stop: DispatchSemaphore,
        rebuild: () -> PreviewOutcome
    ) {
        var (known, pause) = (stamps, 0.02)
        while stop.wait(timeout: .now() + pause) == .timedOut {
            let start = Date()
            let now = FileStamps(of: watched())
            // A site of very many files is looked at less often, to keep the machine idle.
            pause = max(0.02, 20 * Date().timeIntervalSince(start))
            guard now != known else { continue }
            known = now
            state.publish(rebuild())
        }
    }
}
