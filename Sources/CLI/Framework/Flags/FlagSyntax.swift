/// How a flag is written and what help says of it, whatever the type of its value.
struct FlagSyntax: Sendable {
    let name: String
    /// What help calls its value. Nil for a switch.
    var placeholder: String?
    let help: String
    /// The only values that it takes. Empty if it takes any.
    var choices: [String] = []
    var repeats = false

    var takesValue: Bool { placeholder != nil }

    /// Whether a shell should offer files for its value.
    var takesPath: Bool { placeholder == "FILE" || placeholder == "DIR" }

    /// `--port`.
    var dashedName: String { "--" + name }

    /// `--port N`.
    var spelling: String {
        guard let placeholder else { return dashedName }
        return "\(dashedName) \(placeholder)"
    }
}
