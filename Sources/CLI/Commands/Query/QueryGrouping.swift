import Ledger
import Query
import Reports
import Support

/// How `query` is to turn rows into groups.
struct QueryGrouping {
    struct Flags: FlagGroup {
        let by = TextFlag(
            "by", "GROUP", help: "total by day, week, month, quarter, year, weekday or a field")
        let depth = ValueFlag<Int>("depth", help: "cut categories to N levels")
        let top = ValueFlag<Int>(
            "top", help: "keep the first N groups, and fold the rest into Other")
    }

    private static let strayDepth = UsageError("--depth needs --by category")

    /// The order of the groups. Empty for their usual one.
    var sort: [WrittenSortKey] = []
    private let by: SourceText
    private let depth: Int?
    private let top: Int?

    /// Nil without `--by`. The other flags are then bad usage.
    init?(_ flags: Flags, in invocation: Invocation) throws {
        depth = try invocation[flags.depth]
        top = try invocation[flags.top]
        guard let by = invocation[flags.by] else {
            if depth != nil { throw Self.strayDepth }
            if top != nil {
                throw UsageError("--top needs --by", hint: "to keep the first rows, use --limit")
            }
            return nil
        }
        self.by = by
    }

    /// Throws if the ledger has no such field, or the groups cannot be sorted in that way.
    func axis(in ledger: Ledger) throws -> Axis {
        var axis = Axis(try Grouping(by, in: ledger), depth: depth, at: by.span)
        guard depth == nil || axis.grouping == .field(.category) else { throw Self.strayDepth }
        axis.top = top
        axis.order = try sort.map { try GroupOrder($0, by: by.text, in: ledger) }
        return axis
    }
}
