import Ledger
import Support

/// A value for a placeholder or a variable. It takes the type of what it is compared with.
package enum Argument: Sendable {
    /// `isQuoted` matters only where nothing else gives the value a type.
    case scalar(SourceText, isQuoted: Bool)
    case list([Argument], SourceSpan)
    /// A value that has its type already.
    case typed(Value)

    /// Where the user wrote it, if they did.
    package var span: SourceSpan? {
        switch self {
        case .scalar(let text, _): text.span
        case .list(_, let span): span
        case .typed: nil
        }
    }
}
