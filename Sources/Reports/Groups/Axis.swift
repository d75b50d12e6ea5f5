import Ledger
import Support

/// One way of grouping, and which of its groups to show in what order.
package struct Axis: Sendable {
    package var grouping: Grouping
    /// How many levels of a category tell groups apart. Nil for all.
    package var depth: Int?
    /// Whether categories come with a subtotal for each level above them.
    package var isTree = false
    /// How many groups to keep before the rest are folded into one. Nil for all.
    package var top: Int?
    /// Empty for time in order, and other groups largest first.
    package var order: [GroupOrder] = []
    /// Units of time in these days are kept even if they have no rows, as are all weekdays.
    package var keepsEmpty: ClosedRange<Day>?
    /// Where the grouping was asked for.
    package var span: SourceSpan?

    package init(_ grouping: Grouping, depth: Int? = nil, at span: SourceSpan? = nil) {
        self.grouping = grouping
        self.depth = depth
        self.span = span
    }

    /// The error for an axis that gives more groups or cells than a page can hold.
    func tooLarge(_ message: String) -> Diagnostic {
        Diagnostic(
            message, at: span, hint: "add 'top: 50', a shorter period or a longer unit of time")
    }
}
