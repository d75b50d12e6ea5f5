import Foundation
import Ledger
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
    /// Whether someone is there to read questions and type answers.
    let isInteractive: Bool
    /// Nil at the end of the input.
    let readLine: @Sendable () -> String?

    /// That of this process.
    package static var current: Environment {
        // A closed pipe or a file past its size limit is then an error that a write returns.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        return Environment(
            variables: ProcessInfo.processInfo.environment,
            workingFolder: Path(FileManager.default.currentDirectoryPath),
            now: { Date() },
            machineZone: .current,
            output: Stream(descriptor: STDOUT_FILENO),
            messages: Stream(descriptor: STDERR_FILENO),
            askSecret: { askOnTerminal($0) },
            isInteractive: isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1,
            readLine: { Swift.readLine() })
    }

    /// A clock that is outside the years that a `Day` can hold gives the last day.
    func today(in zone: TimeZone) -> Day {
        LocalTime(unixTime: now().timeIntervalSince1970, in: zone)?.day ?? .latest
    }

    /// The path as a message shows it.
    func name(of path: Path) -> String { path.shown(from: workingFolder) }

    private static func askOnTerminal(_ prompt: String) -> String? {
        guard isatty(STDIN_FILENO) == 1, let answer = getpass(prompt) else { return nil }
        return String(cString: answer)
    }
}
