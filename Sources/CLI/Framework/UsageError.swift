import Support

/// The command line itself is wrong, which has an exit code of its own.
struct UsageError: Error {
    let diagnostic: Diagnostic

    init(_ message: String, hint: String? = nil) {
        diagnostic = Diagnostic(message, hint: hint)
    }

    /// For a name that is not one of `known`. It offers the nearest.
    init(unknown noun: String, _ name: String, among known: [String]) {
        diagnostic = Diagnostic.unknown(noun, name, among: known, at: nil)
    }
}
