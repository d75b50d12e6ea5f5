import BuiltIn
import Diagnostics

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
        do {
            try dispatch(arguments, in: environment, log: log)
        } catch is Stream.Closed {
        } catch let usage as UsageError {
            log.report(usage.diagnostic)
            code = .badUsage
        } catch {
            log.report(error: error)
            code = .badInput
        }
        environment.messages.tell(log.text(includingAdvice: !arguments.contains("--quiet")))
        return code.rawValue
    }

    private static func dispatch(_ arguments: [String], in environment: Environment, log: DiagnosticLog) throws {
        var arguments = arguments
        if arguments.first == "--version" { return try environment.output.write("expense-site \(BuiltIn.version)\n") }
        if arguments.first == "help" { arguments = arguments.dropFirst() + ["--help"] }
        guard let position = commandPosition(in: arguments) else {
            if arguments.contains("--help") || arguments.contains("-h") {
                return try environment.output.write(Help.overview)
            }
            environment.messages.tell(Help.overview + "\n")
            throw UsageError("name a command")
        }
        let name = arguments.remove(at: position)
        guard let command = Command.all.first(where: { $0.name == name }) else {
            throw UsageError(Diagnostic.unknown("command", name, among: Command.all.map(\.name), at: nil))
        }
        let invocation = try Invocation(arguments, for: command, in: environment, log: log)
        guard !invocation.has("help") else { return try environment.output.write(Help.text(for: command)) }

        try command.run(invocation)
        try log.stopIfFailed()
    }

    /// The flags that every command takes may come before it.
    private static func commandPosition(in arguments: [String]) -> Int? {
        let takesValue = Flag.common.filter { $0.value != nil }.map { "--" + $0.name }
        return arguments.indices.first {
            !arguments[$0].hasPrefix("-") && ($0 == 0 || !takesValue.contains(arguments[$0 - 1]))
        }
    }
}
