import Ledger
import Reports

/// What one block on one page reports on. Like all of a build after redaction, it holds only
/// published rows.
struct BlockRows {
    let selection: Selection
    /// The rows that the block's figures count, in ledger order.
    let rows: [Row]
    /// Set if the block has `compare`.
    let baseline: Baseline?
    /// The field that the figures add up, which `context` has as its amounts.
    let measured: Field
    /// Set on the page of one category, unless a predicate narrows that.
    var category: String?
    let context: ReportContext

    var ledger: Ledger { context.ledger }

    /// A selection of every kind is worded as one of expenses.
    var kind: Kind { selection.kind ?? .expense }

    /// The days that the block speaks for. Nil if neither its period nor its rows give any.
    var days: ClosedRange<Day>? { selection.days(of: rows, in: ledger) }

    /// Whether there are no rows, now or in the periods that are compared.
    var isEmpty: Bool { rows.isEmpty && (baseline?.periods ?? []).allSatisfy(\.rows.isEmpty) }
}
