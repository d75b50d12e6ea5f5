import BuiltIn
import Support

package enum CommandLineTool {
    private enum ExitCode: Int32 {
        case success = 0
        case badInput = 1
        case badUsage = 64
    }

    /// Runs the program and returns its exit code.
    package static func run(_ arguments: [String], in environment: Environment) -> Int32 {
        let log = DiagnosticLog()
        var code = ExitCode.success
        var isQuiet = false
        do {
            if let (command, invocation) = try parse(arguments, in: environment, log: log) {
                isQuiet = invocation.has("quiet")
                try command.run(invocation)
                try log.stopIfFailed()
            }
        } catch is Stream.Closed {
        } catch let usage as UsageError {
            log.report(usage.diagnostic)
            code = .badUsage
        } catch {
            log.report(error: error)
            code = .badInput
        }
        environment.messages.tell(log.text(includingAdvice: !isQuiet))
        return code.rawValue
    }

    /// Nil if the arguments asked only for help or the version, which has then been printed.
    private static func parse(
        _ arguments: [String], in environment: Environment, log: DiagnosticLog
    ) throws -> (
        Command, Invocation
    )? {
        func answer(_ text: String) throws -> (Command, Invocation)? {
            try environment.output.write(text)
            return nil
        }
        var arguments = arguments
        if arguments.first == "--version" { return try answer("expense-site \(BuiltIn.version)\n") }
        if arguments.first == "help" { arguments = arguments.dropFirst() + ["--help"] }
        guard let position = commandPosition(in: arguments) else {
            if arguments.contains("--help") || arguments.contains("-h") {
                return try answer(Help.overview)
            }
            environment.messages.tell(Help.overview + "\n")
            throw UsageError("name a command")
        }
        let name = arguments.remove(at: position)
        guard let command = Command.all.first(where: { $0.name == name }) else {
            throw UsageError(
                Diagnostic.unknown("command", name, among: Command.all.map(\.name), at: nil))
        }
        let invocation = try Invocation(arguments, for: command, in: environment, log: log)
        return invocation.has("help") ? try answer(Help.text(for: command)) : (command, invocation)
    }

    /// The flags that every command takes may come before it.
    private static func commandPosition(in arguments: [String]) -> Int? {
        let takesValue = Flag.common.filter { $0.value != nil }.map { "--" + $0.name }
        return arguments.indices.first {
            !arguments[$0].hasPrefix("-") && ($0 == 0 || !takesValue.contains(arguments[$0 - 1]))
        }
    }
}
