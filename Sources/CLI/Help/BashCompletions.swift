/// A script for bash that completes commands, flags and their choices.
enum BashCompletions {
    static var script: String {
        // The first pattern that matches wins, so the choices must come before the flags.
        let cases = CommandTable.all.flatMap(choiceCases) + CommandTable.all.map(flagCase)
        let commands = CommandTable.names.joined(separator: " ")
        return """
            _expense_site() {
                local current=${COMP_WORDS[COMP_CWORD]} words=
                case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in
            \(cases.joined(separator: "\n"))
                esac
                # Where no flag has been begun, an empty answer lets the shell offer files.
                [[ $words == --* && $current != -* ]] && words=
                ((COMP_CWORD == 1)) && words='\(commands) --help --version'
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _expense_site expense-site

            """
    }

    private static func choiceCases(of command: any Command) -> [String] {
        let flagsWithChoices = command.flags.filter { !$0.choices.isEmpty }
        return flagsWithChoices.map { flag in
            caseLine(matching: "\(command.name):\(flag.dashedName)", offering: flag.choices)
        }
    }

    private static func flagCase(of command: any Command) -> String {
        caseLine(matching: "\(command.name):*", offering: command.acceptedFlags.map(\.dashedName))
    }

    private static func caseLine(matching pattern: String, offering words: [String]) -> String {
        "    \(pattern)) words='\(words.joined(separator: " "))' ;;"
    }
}
