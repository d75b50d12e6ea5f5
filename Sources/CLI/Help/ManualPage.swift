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
        \(CommandTable.all.flatMap(lines(for:)).joined(separator: "\n"))
        .SH FLAGS OF EVERY COMMAND
        \(CommonFlags().flags.map(entry(for:)).joined(separator: "\n"))
        .SH ENVIRONMENT
        .TP
        .B \(PassphraseSource.variable)
        The passphrase of an encrypted site.
        .SH EXIT STATUS
        0 for success, 1 for bad input and 64 for bad usage.

        """
    }

    private static func lines(for command: any Command) -> [String] {
        var lines = [".SS \(escaped(command.usage))", "\(escaped(command.summary))."]
        lines += command.flags.map(entry(for:))
        lines += [".PP", ".EX"]
        lines += command.examples.map(escaped)
        lines.append(".EE")
        return lines
    }

    private static func entry(for flag: FlagSyntax) -> String {
        """
        .TP
        .B \(escaped(flag.spelling))
        \(escaped(flag.help))
        """
    }

    /// roff would turn hyphens and quotes into typographic ones, which no shell understands.
    private static func escaped(_ text: String) -> String {
        text
            .replacing("\\", with: #"\e"#)
            .replacing("-", with: #"\-"#)
            .replacing("'", with: #"\(aq"#)
            .replacing("\"", with: #"\(dq"#)
    }
}
