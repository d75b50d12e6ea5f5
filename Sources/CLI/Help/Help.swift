/// What `--help` prints. Examples come first, since they are what most people are after.
enum Help {
    private struct Entry {
        let term: String
        let meaning: String
    }

    static let pitch =
        "Turns a SQLite database of expenses and some Markdown reports into a static site."

    /// A longer term sticks out, sooner than push every meaning to the right.
    private static let widestAlignedTerm = 30

    static var overview: String {
        let examples = [
            "expense-site init --demo demo && expense-site serve --root demo",
            "expense-site build --database ~/money.sqlite",
            "expense-site query \"name CONTAINS[cd] 'cafe'\" --by month",
        ]
        let commands = CommandTable.all.map { Entry(term: $0.name, meaning: $0.summary) }
        return page(of: [
            pitch,
            section("Examples", examples),
            section("Commands", aligned(commands)),
            "expense-site COMMAND --help gives a command's flags, and --version the version.",
        ])
    }

    static func text(for command: any Command) -> String {
        var paragraphs = [
            command.summary + ".",
            section("Examples", command.examples),
            section("Usage", [command.usage]),
        ]
        if !command.flags.isEmpty {
            paragraphs.append(section("Flags", lines(for: command.flags)))
        }
        paragraphs.append(section("Flags of every command", lines(for: CommonFlags().flags)))
        return page(of: paragraphs)
    }

    private static func page(of paragraphs: [String]) -> String {
        paragraphs.joined(separator: "\n\n") + "\n"
    }

    private static func section(_ title: String, _ lines: [String]) -> String {
        let indented = lines.map { "  " + $0 }
        return ([title + ":"] + indented).joined(separator: "\n")
    }

    private static func lines(for flags: [FlagSyntax]) -> [String] {
        aligned(flags.map { Entry(term: $0.spelling, meaning: $0.help) })
    }

    private static func aligned(_ entries: [Entry]) -> [String] {
        let termWidths = entries.map(\.term.count)
        let width = termWidths.filter { $0 <= widestAlignedTerm }.max() ?? 0
        return entries.map { entry in
            let padding = String(repeating: " ", count: max(0, width - entry.term.count))
            return "\(entry.term)\(padding)  \(entry.meaning)"
        }
    }
}
