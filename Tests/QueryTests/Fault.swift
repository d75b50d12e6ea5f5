import Support

/// All that a diagnostic tells the user: the text that it marks, its message and its hint.
struct Fault: Equatable, Sendable {
    let marked: String?
    let message: String
    let hint: String?

    init(at marked: String?, _ message: String, hint: String? = nil) {
        self.marked = marked
        self.message = message
        self.hint = hint
    }

    /// What `work` logs, and then what it throws.
    static func all(from work: (DiagnosticLog) throws -> Void) -> [Fault] {
        let log = DiagnosticLog()
        _ = log.attempt { try work(log) }
        return log.diagnostics.map { Fault(at: $0.span?.text, $0.message, hint: $0.hint) }
    }
}

/// A text that is refused or questioned, and the one fault that is found in it.
struct FaultyText: Sendable {
    let text: String
    let fault: Fault

    init(_ text: String, at marked: String, _ message: String, hint: String? = nil) {
        self.text = text
        fault = Fault(at: marked, message, hint: hint)
    }
}
