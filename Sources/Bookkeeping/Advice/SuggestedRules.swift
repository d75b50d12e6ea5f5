/// Rules for the user to paste into the settings, as the hint of a piece of advice.
struct SuggestedRules {
    /// What comes before them, a line each.
    let introduction: [String]
    /// The YAML under `rules:`, a line each, without the indentation that puts it there.
    let yaml: [String]

    var hint: String {
        let indented = yaml.map { "  " + $0 }
        return (introduction + ["rules:"] + indented).joined(separator: "\n")
    }
}
