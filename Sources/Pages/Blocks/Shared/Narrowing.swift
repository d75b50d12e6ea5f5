import Markup
import Reports
import Support

/// How a block or a named value picks its rows from its page's, as it was written.
struct Narrowing: Sendable {
    let span: SourceSpan
    private(set) var selection = SelectionDefinition()
    private(set) var compare: Baseline.Basis?
    /// Whether whole periods are compared, even if the data covers only a part of one.
    private(set) var comparesWhole = false

    /// The page's own rows.
    init(at span: SourceSpan) {
        self.span = span
    }

    /// Faults are logged.
    init(_ keys: Keys, at span: SourceSpan) {
        self.span = span
        selection = SelectionDefinition(keys)
        compare = keys.read("compare") { try $0.choice("comparison") }
        comparesWhole =
            keys.read("whole") { node in
                guard keys["compare"] != nil else {
                    throw Diagnostic("there is no 'compare' for this 'whole'", at: node.span)
                }
                return try node.flag()
            } ?? false
    }

    /// Whether its rows are among the page's.
    var staysWithinPage: Bool { selection.kind == nil && selection.period == nil }

    var looksBeyondPage: Bool { !staysWithinPage || compare != nil }
}
