import Support

/// A script for zsh that completes commands, flags and their choices.
enum ZshCompletions {
    static var script: String {
        let commands = CommandTable.all.map { "\($0.name):\($0.summary)".shellQuoted }
        let cases = CommandTable.all.map(caseLine)
        return """
            #compdef expense-site
            local -a commands=(\(commands.joined(separator: " ")))
            if ((CURRENT == 2)); then
                _describe command commands
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            \(cases.joined(separator: "\n"))
            esac

            """
    }

    private static func caseLine(for command: any Command) -> String {
        let specifications = command.acceptedFlags.map(specification).joined(separator: " ")
        return "\(command.name)) _arguments \(specifications) '*:file:_files' ;;"
    }

    /// As `_arguments` takes it: `*--tag[help]:value:action`.
    private static func specification(of flag: FlagSyntax) -> String {
        let repeatMark = flag.repeats ? "*" : ""
        let help = flag.help.replacing("[", with: "(").replacing("]", with: ")")
        let value = flag.takesValue ? ":value:" + action(for: flag) : ""
        return "\(repeatMark)\(flag.dashedName)[\(help)]\(value)".shellQuoted
    }

    private static func action(for flag: FlagSyntax) -> String {
        if !flag.choices.isEmpty { return "(\(flag.choices.joined(separator: " ")))" }
        let offerNothing = " "
        return flag.takesPath ? "_files" : offerNothing
    }
}
