import Support

/// What a whole command line asks for.
enum Request {
    case version
    /// The help on the program as a whole.
    case overview
    case help(any Command)
    case run(any Command, Arguments)
    /// Neither a command nor help.
    case nothing

    /// Throws a `UsageError` for an unknown command, or for arguments that it does not take.
    init(_ commandLine: [String]) throws {
        var words = commandLine
        if words.first == "--version" {
            self = .version
            return
        }
        if words.first == "help" { words = words.dropFirst() + ["--help"] }
        guard let position = Self.positionOfCommand(in: words) else {
            self = words.contains("--help") || words.contains("-h") ? .overview : .nothing
            return
        }
        let command = try Self.command(named: words.remove(at: position))
        let arguments = try Arguments(words, for: command)
        self = arguments.asksForHelp ? .help(command) : .run(command, arguments)
    }

    /// The flags that every command takes may come before it, with their values.
    private static func positionOfCommand(in words: [String]) -> Int? {
        let flagsWithValues = CommonFlags().flags.filter(\.takesValue).map(\.dashedName)
        return words.indices.first { position in
            let isFlag = words[position].hasPrefix("-")
            let isValue = position > 0 && flagsWithValues.contains(words[position - 1])
            return !isFlag && !isValue
        }
    }

    private static func command(named name: String) throws -> any Command {
        guard let command = CommandTable.all.first(where: { $0.name == name }) else {
            throw UsageError(unknown: "command", name, among: CommandTable.names)
        }
        return command
    }
}
