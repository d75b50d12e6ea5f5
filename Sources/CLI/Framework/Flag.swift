import Support

struct Flag: Sendable {
    let name: String
    /// What the help calls its value. Nil for a switch.
    let value: String?
    let help: String
    let choices: [String]
    let repeats: Bool

    init(
        _ name: String, _ value: String? = nil, choices: [String] = [], repeats: Bool = false,
        help: String
    ) {
        self.name = name
        self.help = help
        self.choices = choices
        self.repeats = repeats
        self.value = choices.isEmpty ? value : choices.joined(separator: "|")
    }

    static let common = [
        Flag("root", "DIR", help: "the site's folder (default: the current one)"),
        Flag("config", "FILE", help: "the settings (default: expense-site.yml)"),
        Flag("database", "FILE", help: "the database (default: expenses.sqlite)"),
        Flag("today", "DATE", help: "act as if today were this day, written 2025-03-05"),
        Flag("timezone", "ZONE", help: "the zone in which time stamps become days"),
        Flag(
            "currency", "CODE",
            help: "the site's currency; for new rows, that of those that name none"),
        Flag("quiet", help: "say nothing but warnings and errors"),
        Flag("help", help: "show this help"),
    ]

    var spelling: String { "--\(name) \(value ?? "")".trimmed }
}

extension Flag {
    static let drafts = Flag("drafts", help: "include the pages that say 'draft: true'")
}
