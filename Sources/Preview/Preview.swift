import Foundation
import Support

/// Serves a site from memory, and builds it again whenever one of its sources changes.
package final class Preview {
    package static let defaultPort: UInt16 = 8000

    private static let usualPorts = defaultPort..<defaultPort + 10
    private static let anyFreePort: UInt16 = 0
    private static let shortestPause: TimeInterval = 0.02
    /// A pause is this many times as long as the look before it, so that a site of very many files
    /// leaves the machine idle too.
    private static let pausePerLook = 20.0

    private let state: PreviewState
    private let server: HTTPServer

    /// Starts serving. Without a `port` it takes the default one, the next free one, or else any.
    /// Throws if it cannot listen.
    package init(showing outcome: PreviewOutcome, port: UInt16?) throws {
        state = PreviewState(outcome)
        server = try Self.startServer(on: port, responder: PreviewResponder(state: state))
    }

    deinit {
        state.close()
    }

    package var url: String { "http://127.0.0.1:\(server.port)/" }

    /// Calls `rebuild` whenever the `watched` paths have changed, starting from `stamps`, until
    /// `stop` is signalled. Files are polled, which works on every system, however an editor saves.
    package func watch(
        _ watched: () -> [Path], since stamps: FileStamps, until stop: DispatchSemaphore,
        rebuild: () -> PreviewOutcome
    ) {
        var builtFrom = stamps
        var pause = Self.shortestPause
        while stop.wait(timeout: .now() + pause) == .timedOut {
            let start = Date()
            let current = FileStamps(of: watched())
            let lookTime = Date().timeIntervalSince(start)
            pause = max(Self.shortestPause, Self.pausePerLook * lookTime)

            guard current != builtFrom else { continue }
            builtFrom = current
            state.publish(rebuild())
        }
    }

    private static func startServer(
        on wanted: UInt16?, responder: PreviewResponder
    ) throws -> HTTPServer {
        let ports = if let wanted { [wanted] } else { Array(usualPorts) + [anyFreePort] }
        for port in ports {
            if let server = HTTPServer(port: port, respond: { responder.respond(to: $0) }) {
                return server
            }
        }
        throw Diagnostic(
            "cannot listen on port \(wanted ?? defaultPort), which is in use or not allowed",
            hint: "--port 0 takes any free port")
    }
}
