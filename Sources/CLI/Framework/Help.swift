enum Help {
    static let pitch =
        "Turns a SQLite database of expenses and some Markdown reports into a static site."

    static var overview: String {
        let examples = [
            "expense-site init --demo demo && expense-site serve --root demo",
            "expense-site build --database ~/money.sqlite",
            "expense-site query \"name CONTAINS[cd] 'cafe'\" --by month",
        ]
        return [
            pitch, section("Examples", examples),
            section("Commands", table(Command.all.map { ($0.name, $0.summary) })),
            "expense-site COMMAND --help gives a command's flags, and --version the version.",
        ].joined(separator: "\n\n") + "\n"
    }

    static func text(for command: Command) -> String {
        func rows(_ flags: [Flag]) -> [String] { table(flags.map { ($0.spelling, $0.help) }) }
        let parts = [
            command.summary + ".", section("Examples", command.examples),
            section("Usage", [command.usage]),
            command.flags.isEmpty ? nil : section("Flags", rows(command.flags)),
            section("Flags of every command", rows(Flag.common)),
        ]
        return parts.compactMap(\.self).joined(separator: "\n\n") + "\n"
    }

    private static func section(_ title: String, _ lines: [String]) -> String {
        ([title + ":"] + lines.map { "  " + $0 }).joined(separator: "\n")
    }

    private static func table(_ rows: [(String, String)]) -> [String] {
        let width = rows.map(\.0.count).filter { $0 <= 30 }.max() ?? 0
        return rows.map { $0 + String(repeating: " ", count: max(0, width - $0.count) + 2) + $1 }
    }
}
