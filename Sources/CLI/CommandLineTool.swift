import BuiltIn
import Support

/// The program: reads its arguments, runs one command, and tells how that went.
package enum CommandLineTool {
    private enum ExitCode: Int32 {
        case success = 0
        case badInput = 1
        case badUsage = 64
    }

    /// Runs the program and returns its exit code.
    package static func run(_ words: [String], in environment: Environment) -> Int32 {
        let log = DiagnosticLog()
        var exitCode = ExitCode.success
        var isQuiet = false
        do {
            switch try Request(words) {
            case .version:
                try environment.output.write("expense-site \(BuiltIn.version)\n")
            case .overview:
                try environment.output.write(Help.overview)
            case .help(let command):
                try environment.output.write(Help.text(for: command))
            case .nothing:
                environment.messages.tell(Help.overview + "\n")
                throw UsageError("name a command")
            case .run(let command, let arguments):
                isQuiet = arguments.contains(CommonFlags().quiet)
                try log.failingOnErrors { log in
                    try command.run(Invocation(arguments, in: environment, log: log))
                }
            }
        } catch is Stream.Closed {
            // The reader has had enough, which is no failure.
        } catch let usage as UsageError {
            log.report(usage.diagnostic)
            exitCode = .badUsage
        } catch {
            log.report(error: error)
            exitCode = .badInput
        }
        environment.messages.tell(log.text(includingAdvice: !isQuiet))
        return exitCode.rawValue
    }
}
