import Support

/// A script for fish that completes commands, flags and their choices.
enum FishCompletions {
    static var script: String {
        var script = ""
        for command in CommandTable.all {
            script += line("-f -n __fish_use_subcommand -a \(command.name)", help: command.summary)
            let condition = "-n '__fish_seen_subcommand_from \(command.name)'"
            for flag in command.acceptedFlags {
                script += line("\(condition) \(options(for: flag))", help: flag.help)
            }
        }
        return script
    }

    private static func line(_ options: String, help: String) -> String {
        "complete -c expense-site \(options) -d \(help.shellQuoted)\n"
    }

    /// `-r` asks for a value and offers files, and `-x` asks for one and offers only the choices.
    private static func options(for flag: FlagSyntax) -> String {
        let name = "-l \(flag.name)"
        guard flag.takesValue else { return name }
        if flag.takesPath { return "\(name) -r" }
        return "\(name) -x -a '\(flag.choices.joined(separator: " "))'"
    }
}
