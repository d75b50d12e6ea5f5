import Diagnostics

/// A command, declared once. Parsing, help, the manual page and completions all come from this.
struct Command: Sendable {
    let name: String
    /// As the usage line shows them, such as `[PREDICATE]`.
    var operands = ""
    var operandCount = 0...0
    let summary: String
    let examples: [String]
    var flags: [Flag] = []
    let run: @Sendable (Invocation) throws -> Void

    static let all: [Command] = [
        .initialize, .build, .serve, .check, .query, .export, .importStatements, .add, .edit, .delete, .generate,
    ]

    var usage: String { "expense-site \(name) \(operands)".trimmed + " [FLAGS]" }
}

struct Flag: Sendable {
    let name: String
    /// What the help calls its value. Nil for a switch.
    let value: String?
    let help: String
    let choices: [String]
    let repeats: Bool

    init(_ name: String, _ value: String? = nil, choices: [String] = [], repeats: Bool = false, help: String) {
        (self.name, self.help, self.choices, self.repeats) = (name, help, choices, repeats)
        self.value = choices.isEmpty ? value : choices.joined(separator: "|")
    }

    static let common = [
        Flag("root", "DIR", help: "the site's folder (default: the current one)"),
        Flag("config", "FILE", help: "the settings (default: expense-site.yml)"),
        Flag("database", "FILE", help: "the database (default: expenses.sqlite)"),
        Flag("today", "DATE", help: "act as if today were this day, written 2025-03-05"),
        Flag("timezone", "ZONE", help: "the zone in which time stamps become days"),
        Flag("currency", "CODE", help: "the site's currency; for new rows, that of those that name none"),
        Flag("quiet", help: "say nothing but warnings and errors"),
        Flag("help", help: "show this help"),
    ]

    var spelling: String { "--\(name) \(value ?? "")".trimmed }
}

/// The command line itself is wrong, which has an exit code of its own.
struct UsageError: Error {
    let diagnostic: Diagnostic

    init(_ message: String, hint: String? = nil) {
        diagnostic = Diagnostic(message, hint: hint)
    }

    init(_ diagnostic: Diagnostic) {
        self.diagnostic = diagnostic
    }
}
