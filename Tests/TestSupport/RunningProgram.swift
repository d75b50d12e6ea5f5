import Foundation
import Support

/// The program as a child process. What it prints goes to files, so it never waits for a reader, and a cap on processor
/// time ends it if it runs away.
final class RunningProgram {
    private let id: pid_t
    private let logs = Path(NSTemporaryDirectory()) / "expense-site-log-\(UUID().uuidString)"
    private var status: Int32?

    init(_ arguments: [String], in folder: Path, variables: [String: String], shell: String) throws
    {
        try logs.createFolder()
        let script =
            #"cd "$1" && logs=$2 && shift 2 && exec </dev/null >"$logs/out" 2>"$logs/err" && ulimit -S -t 120 && \#(shell) && exec "$@""#
        let words =
            ["sh", "-c", script, "sh", folder.string, logs.string, Repository.program.string]
            + arguments
        let argv = words.map { strdup($0) } + [nil]
        let assignments: [String] = variables.map { "\($0)=\($1)" } + ["PATH=/usr/bin:/bin"]
        let envp = assignments.map { strdup($0) } + [nil]
        defer { for pointer in argv + envp { free(pointer) } }
        var child: pid_t = 0
        guard posix_spawn(&child, "/bin/sh", nil, nil, argv, envp) == 0 else {
            throw folder.failure(to: "start a program in")
        }
        id = child
    }

    deinit {
        if status == nil {
            send(SIGKILL)
            waitpid(id, nil, 0)
        }
        try? logs.remove()
    }

    var output: String { (try? (logs / "out").text()) ?? "" }
    var messages: String { (try? (logs / "err").text()) ?? "" }

    func send(_ signal: Int32) { kill(id, signal) }

    /// Waits for the end. A signal gives 128 plus its number, as in a shell.
    func finish() -> Sandbox.Outcome {
        var raw: Int32 = 0
        while status == nil, waitpid(id, &raw, 0) < 0, errno == EINTR {}
        let code = status ?? (raw & 0x7F == 0 ? raw >> 8 & 0xFF : 128 + raw & 0x7F)
        status = code
        return Sandbox.Outcome(status: code, output: output, messages: messages)
    }
}
