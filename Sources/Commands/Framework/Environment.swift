import Diagnostics
import Files
import Foundation

/// All that a command knows of the world beyond its arguments.
package struct Environment: Sendable {
    let variables: [String: String]
    let workingFolder: Path
    let now: @Sendable () -> Date
    let machineZone: TimeZone
    let output: Stream
    let messages: Stream
    /// Asks without echoing the answer. Nil if there is no terminal to ask on.
    let askSecret: @Sendable (_ prompt: String) -> String?

    package static var current: Environment {
        // A closed pipe or a file past its size limit is then an error that a write returns.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        return Environment(
            variables: ProcessInfo.processInfo.environment,
            workingFolder: Path(FileManager.default.currentDirectoryPath),
            now: { Date() }, machineZone: .current, output: Stream(descriptor: STDOUT_FILENO),
            messages: Stream(descriptor: STDERR_FILENO),
            askSecret: { isatty(STDIN_FILENO) == 1 ? getpass($0).map { String(cString: $0) } : nil })
    }
}

struct Stream: Sendable {
    /// The reader has gone, as `head` does when it has enough. That is no failure.
    struct Closed: Error {}

    let descriptor: Int32

    var isTerminal: Bool { isatty(descriptor) == 1 }

    func write(_ bytes: [UInt8]) throws {
        guard !writeAll(bytes, to: descriptor) else { return }
        if errno == EPIPE { throw Closed() }
        throw Diagnostic("cannot write the output: \(String(cString: strerror(errno)).lowercased())")
    }

    func write(_ text: String) throws { try write(Array(text.utf8)) }

    /// For messages, whose loss must not stop the work.
    func tell(_ text: String) { _ = writeAll(Array(text.utf8), to: descriptor) }
}
