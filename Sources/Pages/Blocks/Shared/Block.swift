import Ledger
import Markup
import Query
import Reports
import Support

/// A kind of fenced block, with the options that one was written with. A block goes through three
/// steps, and each has a file in the block's folder:
///
///     options ─ plan(in:) and report(_:on:) ─▶ BlockReport ─ view(on:) ─▶ BlockView
///
/// The keys that every block has (`title`, `skipEmpty`, `template`, `width`, `kind`, `period`, `predicate`) are handled
/// around it, as are `compare` and `whole` if `keys` lists those.
protocol Block: Sendable {
    /// What the options come to once their names are checked. `Void` if they name nothing.
    associatedtype Plan: Sendable = Void
    associatedtype Report: BlockReport

    /// What follows the fence's backticks.
    static var name: String { get }
    static var keys: [String] { get }

    /// A faulty value is logged by `keys`, and counts as absent.
    init(_ keys: Keys)

    /// Checks the options against the ledger. It runs before any page is written.
    func plan(in scope: BlockScope) throws -> Plan

    /// Whether the block has nothing to show, which is usually so when it has no rows. This spares
    /// making the report of a block or a page that is left out. Nil if only the report can tell.
    func isEmpty(on rows: BlockRows) throws -> Bool?

    /// Works out the figures, with the types of the `Reports` module.
    func report(_ plan: Plan, on rows: BlockRows) throws -> Report

    /// This block as a built-in page shows it: without what rests on a hidden field, and by the
    /// ledger's own field for payees. Nil if nothing is left.
    func fitted(to ledger: Ledger) -> Self?

    /// `amount`, or the money field that its figures add up instead. Throws if it names none.
    func measuredField(in ledger: Ledger) throws -> Field

    var filterRole: FilterRole { get }

    /// Whether it reads other kinds or days than those of its own rows.
    var looksBeyondOwnRows: Bool { get }

    /// Whether it shows only the news from a fuller block. An extract is left out when there is no
    /// news, and links to the page that has the whole.
    var isExtract: Bool { get }

    /// Whether it gives the page's main figures, which stay above the filter.
    var isHeadline: Bool { get }

    /// Whether it shows what accounts hold, where the site publishes that.
    var showsBalances: Bool { get }
}

extension Block {
    func isEmpty(on rows: BlockRows) throws -> Bool? { rows.isEmpty }
    func fitted(to ledger: Ledger) -> Self? { self }
    func measuredField(in ledger: Ledger) throws -> Field { .amount }
    var filterRole: FilterRole { .ignores }
    var looksBeyondOwnRows: Bool { false }
    var isExtract: Bool { false }
    var isHeadline: Bool { false }
    var showsBalances: Bool { false }
}

extension Block where Plan == Void {
    func plan(in scope: BlockScope) {}
}

/// What a block has to do with the filter in the browser.
enum FilterRole {
    case ignores
    /// The script can work its figures out again from the rows that the filter keeps.
    case follows
    /// It lists all its rows, so the filter can work on those.
    case listsRows
}

/// What a block's options are checked against.
struct BlockScope {
    let ledger: Ledger
    /// The page's selection with the block's kind, period and predicate.
    let selection: Selection
    let isCompared: Bool
    /// Where the block was written, for a fault that lies in no one key.
    let span: SourceSpan

    /// `grouping` is the word that the groups were asked for by. Throws if they cannot be sorted so.
    func groupOrder(_ sort: [WrittenSortKey], by grouping: String) throws -> [GroupOrder] {
        let order = try sort.map { try GroupOrder($0, by: grouping, in: ledger) }
        guard isCompared || !order.contains(where: { [.change, .absoluteChange].contains($0.key) })
        else {
            throw Diagnostic(
                "there is no change to sort by", at: span, hint: "add 'compare: previous'")
        }
        return order
    }

    /// By month unless `by` names another unit of time. Throws `fault` if it names anything else.
    func timeAxis(by: SourceText?, fault: String) throws -> Axis {
        let by = by ?? SourceText("month", at: span)
        let grouping = try Grouping(by, in: ledger)
        guard grouping.unit != nil else {
            throw Diagnostic(fault, at: by.span, hint: "use week, month, quarter or year")
        }
        return Axis(grouping, at: by.span)
    }
}

extension Set<Field> {
    /// Whether `name` is one of these standard fields.
    func holds(_ name: SourceText?) -> Bool {
        guard let name, !isEmpty, let field = Field(standard: name.text) else { return false }
        return contains(field)
    }
}
