import BuiltIn

/// expense-site(1), in roff.
enum ManualPage {
    static var text: String {
        """
        .TH EXPENSE-SITE 1 "" "expense-site \(BuiltIn.version)"
        .SH NAME
        expense\\-site \\- static site generator for personal finance reports
        .SH SYNOPSIS
        .B expense\\-site
        COMMAND [FLAGS]
        .SH DESCRIPTION
        \(Help.pitch)
        .SH COMMANDS
        \(Command.all.map(section).joined()).SH FLAGS OF EVERY COMMAND
        \(list(Flag.common)).SH ENVIRONMENT
        .TP
        .B \(Invocation.passphraseVariable)
        The passphrase of an encrypted site.
        .SH EXIT STATUS
        0 for success, 1 for bad input and 64 for bad usage.

        """
    }

    private static func section(for command: Command) -> String {
        """
        .SS \(escaped(command.usage))
        \(escaped(command.summary)).
        \(list(command.flags)).PP
        .EX
        \(command.examples.map(escaped).joined(separator: "\n"))
        .EE

        """
    }

    private static func list(_ flags: [Flag]) -> String {
        flags.map { ".TP\n.B \(escaped($0.spelling))\n\(escaped($0.help))\n" }.joined()
    }

    private static func escaped(_ text: String) -> String {
        text.replacing("\\", with: #"\e"#).replacing("-", with: #"\-"#).replacing(
            "'", with: #"\(aq"#
        ).replacing(
            "\"", with: #"\(dq"#)
    }
}
