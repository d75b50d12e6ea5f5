import Support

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
