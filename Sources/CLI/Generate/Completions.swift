import Support

/// Scripts that complete commands, flags and their choices.
enum Completions {
    private static var names: String { Command.all.map(\.name).joined(separator: " ") }

    static var bash: String {
        let choices = Command.all.flatMap { command in
            command.flags.filter { !$0.choices.isEmpty }.map {
                "    \(command.name):--\($0.name)) words='\($0.choices.joined(separator: " "))' ;;"
            }
        }
        let flags = Command.all.map {
            "    \($0.name):*) words='\(($0.flags + Flag.common).map { "--" + $0.name }.joined(separator: " "))' ;;"
        }
        return """
            _expense_site() {
                local current=${COMP_WORDS[COMP_CWORD]} words=
                case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in
            \((choices + flags).joined(separator: "\n"))
                esac
                # Where no flag has been begun, an empty answer lets the shell offer files.
                [[ $words == --* && $current != -* ]] && words=
                ((COMP_CWORD == 1)) && words='\(names) --help --version'
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _expense_site expense-site

            """
    }

    static var zsh: String {
        let cases = Command.all.map { command in
            let specs = (command.flags + Flag.common).map { flag in
                let action =
                    !flag.choices.isEmpty
                    ? "(\(flag.choices.joined(separator: " ")))" : flag.takesPath ? "_files" : " "
                let help = flag.help.replacing("[", with: "(").replacing("]", with: ")")
                return
                    "\(flag.repeats ? "*" : "")--\(flag.name)[\(help)]\(flag.value == nil ? "" : ":value:" + action)"
                    .shellQuoted
            }
            return "\(command.name)) _arguments \(specs.joined(separator: " ")) '*:file:_files' ;;"
        }
        return """
            #compdef expense-site
            local -a commands=(\(Command.all.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: " ")))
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

    static var fish: String {
        Command.all.flatMap { command in
            [
                "complete -c expense-site -f -n __fish_use_subcommand -a \(command.name) -d \(command.summary.shellQuoted)"
            ]
                + (command.flags + Flag.common).map { flag in
                    let value =
                        flag.value == nil
                        ? ""
                        : flag.takesPath ? " -r" : " -x -a '\(flag.choices.joined(separator: " "))'"
                    return
                        "complete -c expense-site -n '__fish_seen_subcommand_from \(command.name)' -l \(flag.name)\(value) -d \(flag.help.shellQuoted)"
                }
        }.map { $0 + "\n" }.joined()
    }
}

extension Flag {
    fileprivate var takesPath: Bool { value == "FILE" || value == "DIR" }
}
