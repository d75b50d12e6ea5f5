/// Every command. Parsing, help, the manual page and completions all come from this list, in its
/// order.
enum CommandTable {
    static let all: [any Command] = [
        InitCommand(),
        BuildCommand(),
        ServeCommand(),
        CheckCommand(),
        QueryCommand(),
        ExportCommand(),
        ImportCommand(),
        AccountsCommand(),
        ReviewCommand(),
        ExplainCommand(),
        AddCommand(),
        EditCommand(),
        SplitCommand(),
        DeleteCommand(),
        GenerateCommand(),
    ]

    static var names: [String] { all.map(\.name) }
}
