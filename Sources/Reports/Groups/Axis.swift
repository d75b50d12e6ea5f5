import Ledger
import Support

/// What to make of one way of grouping.
package struct Axis: Sendable {
    package var grouping: Grouping
    package var depth: Int?
    /// Whether categories come with a subtotal for each level above them.
    package var isTree = false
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
}
