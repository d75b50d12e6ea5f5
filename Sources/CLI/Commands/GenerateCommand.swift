import BuiltIn

/// `generate`: the files that go with the program.
struct GenerateCommand: Command {
    private enum File: String, CaseIterable {
        case man, bash, zsh, fish, schema

        static var names: [String] { allCases.map(\.rawValue) }
    }

    let name = "generate"
    let operands = Operands.exactly(File.names.joined(separator: "|"))
    let summary = "Print the manual page, a shell's completions or the settings' JSON Schema"
    let examples = [
        "expense-site generate bash > ~/.local/share/bash-completion/completions/expense-site"
    ]

    func run(_ invocation: Invocation) throws {
        let wanted = invocation.operands[0]
        guard let file = File(rawValue: wanted) else {
            throw UsageError(unknown: "file to generate called", wanted, among: File.names.sorted())
        }
        try invocation.environment.output.write(text(of: file))
    }

    private func text(of file: File) -> String {
        switch file {
        case .man: ManualPage.text
        case .bash: BashCompletions.script
        case .zsh: ZshCompletions.script
        case .fish: FishCompletions.script
        case .schema: BuiltIn.files(in: "resources")["expense-site.schema.json"] ?? ""
        }
    }
}
