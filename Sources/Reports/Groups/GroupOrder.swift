import Query
import Support

/// The order of a table's groups.
package struct GroupOrder: Sendable {
    package enum Key: Hashable, Sendable {
        case measure(Measure)
        case change
        /// The size of the change, up or down.
        case absoluteChange
        /// Time in order, and other values as text.
        case label
    }

    package let key: Key
    package let isAscending: Bool

    package init(_ key: Key, isAscending: Bool) {
        self.key = key
        self.isAscending = isAscending
    }

    /// `grouping` is the word that the groups were asked for by, which also names their labels.
    package init(_ written: WrittenSortKey, by grouping: String) throws {
        var known: [(String, Key)] = Measure.allCases.map { ($0.rawValue, .measure($0)) }
        known += [
            ("change", .change), ("absoluteChange", .absoluteChange), ("amount", .measure(.total)),
        ]
        known += [grouping, "name", "date"].map { ($0, .label) }
        guard
            let match = known.first(where: { $0.0.lowercased() == written.name.text.lowercased() })
        else {
            throw Diagnostic.unknown(
                "order for groups called", written.name.text, among: known.map(\.0),
                at: written.name.span)
        }
        self.init(match.1, isAscending: written.isAscending)
    }
}
