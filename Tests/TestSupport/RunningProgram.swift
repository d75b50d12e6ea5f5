import Foundation
import Support

/// The program as a child process. What it prints goes to files, so it never waits for a reader,
/// and a cap on processor time ends it if it runs away. It is killed if it outlives this object.
final class RunningProgram {
    private static let mostProcessorSeconds = 120

    private let id: pid_t
    private let logs = Path(NSTemporaryDirectory()) / "expense-site-log-\(UUID().uuidString)"
    /// Nil until the process has been waited for.
    private var exitCode: Int32?

    /// `shell` runs first, in the shell that then becomes the program. It finds the program and its
    /// arguments in `$@`.
    init(
        _ arguments: [String], in folder: Path, variables: [String: String], shell: String
    ) throws {
        try logs.createFolder()
        let steps = [
            #"cd "$1""#,
            "logs=$2",
            "shift 2",
            #"exec </dev/null >"$logs/out" 2>"$logs/err""#,
            "ulimit -S -t \(Self.mostProcessorSeconds)",
            shell,
            #"exec "$@""#,
        ]
        let script = steps.joined(separator: " && ")
        let parameters = [folder.string, logs.string, Repository.program.string] + arguments
        let environment = variables.map { name, value in "\(name)=\(value)" }
        id = try Self.spawnShell(
            ["sh", "-c", script, "sh"] + parameters,
            environment: environment + ["PATH=/usr/bin:/bin"])
    }

    deinit {
        if exitCode == nil {
            send(SIGKILL)
            waitpid(id, nil, 0)
        }
        try? logs.remove()
    }

    /// What it has written to standard output so far.
    var output: String { (try? (logs / "out").text()) ?? "" }

    /// What it has written to standard error so far.
    var messages: String { (try? (logs / "err").text()) ?? "" }

    func send(_ signal: Int32) { kill(id, signal) }

    /// Waits for the end. A signal gives 128 plus its number, as in a shell.
    func finish() -> Sandbox.Outcome {
        let code = exitCode ?? waitForExitCode()
        exitCode = code
        return Sandbox.Outcome(status: code, output: output, messages: messages)
    }

    private func waitForExitCode() -> Int32 {
        var status: Int32 = 0
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        // Swift cannot use the macros WTERMSIG and WEXITSTATUS.
        let signal = status & 0x7F
        return signal == 0 ? (status >> 8) & 0xFF : 128 + signal
    }

    private static func spawnShell(_ words: [String], environment: [String]) throws -> pid_t {
        let cWords = words.map { strdup($0) } + [nil]
        let cEnvironment = environment.map { strdup($0) } + [nil]
        defer { for pointer in cWords + cEnvironment { free(pointer) } }
        var child: pid_t = 0
        let error = posix_spawn(&child, "/bin/sh", nil, nil, cWords, cEnvironment)
        guard error == 0 else {
            throw Diagnostic("cannot start a shell: \(String(cString: strerror(error)))")
        }
        return child
    }
}
