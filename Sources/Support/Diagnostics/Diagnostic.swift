/// Something to tell the user: what happened, where, and what to do about it.
package struct Diagnostic: Error, Hashable, Sendable {
    package enum Severity: String, Sendable {
        /// The command fails.
        case error
        /// The command goes on, but something that the user wrote is probably a mistake.
        case warning
        /// Something about the rows that the owner may want to look at.
        case advice
    }

    package var severity: Severity
    /// The cause, in lower case and with no full stop.
    package var message: String
    package var span: SourceSpan?
    /// The fix. It may run over several lines, such as settings to paste.
    package var hint: String?

    package init(
        _ message: String, at span: SourceSpan? = nil, hint: String? = nil,
        severity: Severity = .error
    ) {
        self.severity = severity
        self.message = message
        self.span = span
        self.hint = hint
    }

    /// An error for a name that is not one of `known`, which offers the nearest or else lists
    /// them.
    package static func unknown(
        _ noun: String, _ name: String, among known: [String], at span: SourceSpan?
    ) -> Self {
        Diagnostic(
            "there is no \(noun) \(name.quoted)", at: span,
            hint: Spelling.hint(for: name, among: known))
    }

    /// This diagnostic, placed at `span` unless it has a position already.
    package func located(at span: SourceSpan?) -> Diagnostic {
        Diagnostic(message, at: self.span ?? span, hint: hint, severity: severity)
    }
}
