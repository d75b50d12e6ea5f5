import Foundation
import Support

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
            askSecret: { isatty(STDIN_FILENO) == 1 ? getpass($0).map { String(cString: $0) } : nil }
        )
    }
}
