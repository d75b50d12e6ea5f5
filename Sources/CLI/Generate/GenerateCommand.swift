import BuiltIn
import Support

extension Command {
    static let generate = Command(
        name: "generate", operands: "man|bash|zsh|fish|schema", operandCount: 1...1,
        summary: "Print the manual page, a shell's completions or the settings' JSON Schema",
        examples: [
            "expense-site generate bash > ~/.local/share/bash-completion/completions/expense-site"
        ]
    ) { invocation in
        let texts = [
            "man": ManualPage.text, "bash": Completions.bash, "zsh": Completions.zsh,
            "fish": Completions.fish,
            "schema": BuiltIn.files(in: "resources")["expense-site.schema.json"] ?? "",
        ]
        guard let text = texts[invocation.operands[0]] else {
            throw UsageError(
                Diagnostic.unknown(
                    "file to generate called", invocation.operands[0], among: texts.keys.sorted(),
                    at: nil))
        }
        try invocation.environment.output.write(text)
    }
}
