import Support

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
        .initialize, .build, .serve, .check, .query, .export, .importStatements, .add, .edit,
        .delete, .generate,
    ]

    var usage: String { "expense-site \(name) \(operands)".trimmed + " [FLAGS]" }
}
